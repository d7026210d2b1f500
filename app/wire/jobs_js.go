package wire

import (
	"context"
	"strings"
	"syscall/js"
)

func fetch(ctx context.Context, method, url, token string, body []byte) (answer, error) {
	if strings.ContainsFunc(token, func(r rune) bool { return r < ' ' || r > '~' }) {
		token = "" // it cannot be right, and fetch would fail as if the server were down
	}
	abort := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { abort.Call("abort") })()
	options := map[string]any{"method": method, "cache": "no-store", "signal": abort.Get("signal")}
	if token != "" {
		options["headers"] = map[string]any{"Authorization": "Bearer " + token}
	}
	if body != nil {
		options["body"] = ToJS(body)
	}
	response, err := Await(js.Global().Call("fetch", url, options))
	if err != nil {
		return answer{}, err
	}
	buffer, err := Await(response.Call("arrayBuffer"))
	if err != nil {
		return answer{}, err
	}
	a := answer{status: response.Get("status").Int(), body: FromJS(js.Global().Get("Uint8Array").New(buffer))}
	if training := response.Get("headers").Call("get", "Pith-Training"); training.Truthy() {
		a.training = training.String()
	}
	return a, nil
}
