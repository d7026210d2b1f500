package jobs

import (
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

// An upload is a request's body, held to the limits. Its errors are refusals.
type upload struct {
	body       io.Reader
	connection *http.ResponseController
	limits     limits
	start      time.Time
	size       int64
}

func newUpload(w http.ResponseWriter, r *http.Request, l limits) (*upload, error) {
	u := &upload{body: r.Body, connection: http.NewResponseController(w), limits: l, start: time.Now()}
	switch {
	case r.ContentLength > l.corpusBytes:
		return nil, u.tooLarge()
	case r.Header.Get("Content-Encoding") != "", strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/"):
		return nil, refusef(http.StatusUnsupportedMediaType, "send the corpus as the body itself: plain text, not compressed and not in a form")
	}
	return u, nil
}

func (u *upload) tooLarge() error {
	return refusef(http.StatusRequestEntityTooLarge, "the corpus is larger than the limit of %d MB", u.limits.corpusBytes>>20)
}

func (u *upload) Read(p []byte) (int, error) {
	earned := time.Duration(u.size) * time.Second / time.Duration(u.limits.uploadRate)
	// What was sent fast buys no long silence.
	wait := min(time.Until(u.start.Add(earned)), 0) + u.limits.uploadGrace
	_ = u.connection.SetReadDeadline(time.Now().Add(wait)) // without deadlines, the server's own timeout holds
	n, err := u.body.Read(p)
	u.size += int64(n)
	switch {
	case u.size > u.limits.corpusBytes:
		return 0, u.tooLarge()
	case errors.Is(err, io.EOF) && u.size == 0:
		return 0, refusef(http.StatusBadRequest, "the corpus is empty: send its text as the body")
	case err == nil, errors.Is(err, io.EOF):
		return n, err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return 0, refusef(http.StatusRequestTimeout, "the upload was slower than the limit of %d kB a second", u.limits.uploadRate>>10)
	}
	return 0, refusef(http.StatusBadRequest, "the upload was cut short after %d bytes: send it again", u.size)
}
