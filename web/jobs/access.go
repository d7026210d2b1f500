package jobs

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// admit refuses a request from another site's page, or from a stranger.
func admit(r *http.Request, token string) error {
	// The standard check lets every GET through, but a job's report is as private as its text.
	unsafe := *r
	unsafe.Method = http.MethodPost
	if new(http.CrossOriginProtection).Check(&unsafe) != nil {
		return refusef(http.StatusForbidden, "a page from another site may not use this server's jobs")
	}
	if token != "" {
		scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || !sameSecret(token, given) {
			return refusef(http.StatusUnauthorized, "the server's token is missing or wrong")
		}
		return nil
	}
	// A site that points its own name at 127.0.0.1 is the same origin to a browser, but has to send that name.
	host := (&url.URL{Host: r.Host}).Hostname()
	if address, _ := netip.ParseAddr(host); !address.IsLoopback() && !strings.EqualFold(host, "localhost") {
		return refusef(http.StatusForbidden, "with no token, jobs are served only at localhost, not at %q", host)
	}
	return nil
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
