package wire

import "syscall/js"

// Await blocks until a promise settles. A rejection becomes an *Error.
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(done)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errorOf(args[0])
		close(done)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-done
	return value, err
}

func errorOf(v js.Value) *Error {
	e := &Error{CodeInput, js.Global().Call("String", v).String()}
	if v.Type() != js.TypeObject {
		return e
	}
	if message := v.Get("message"); message.Type() == js.TypeString {
		e.Message = message.String()
	}
	if code := v.Get("code"); code.Type() == js.TypeString {
		e.Code = Code(code.String())
	}
	return e
}

// ToJS copies data into a new Uint8Array.
func ToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// FromJS copies a Uint8Array, and gives nil for null or undefined.
func FromJS(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
