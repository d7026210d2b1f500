# run, build, install and release need only Go. test and lint also need Node.js, and fetch their other tools.

PREFIX ?= $(HOME)/.local
ADDR ?= 127.0.0.1:8080
GOLANGCI_VERSION := v2.12.2
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)
WASM := GOOS=js GOARCH=wasm
# All that runs in a browser. app/uitest drives one from outside.
WASM_PACKAGES := ./app ./app/engine ./app/internal/... ./app/reader ./app/trainer ./app/wire ./core/...

.PHONY: run build install release check-release test test-native test-wasm surface tools browser lint eval bench models clean

run: build
	bin/pith serve --addr $(ADDR)

build:
	go run ./cmd/build

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/pith "$(DESTDIR)$(PREFIX)/bin/pith"

release:
	go run ./cmd/build release

# Runs the main job outside the checkout, from each thing that is released.
check-release: tools
	scripts/check-release.sh

test: test-native test-wasm

test-native: tools
	go run ./cmd/build site
	PITH_DIST="$(CURDIR)/dist" go test -timeout 30m ./...

# Go's WASM runtime has room for only a few kilobytes of environment. The skipped tests of core/read
# need PDFium, which is native only: a browser uses pdf.js, and the browser tests cover that.
test-wasm:
	$(WASM) go test -short -timeout 30m -exec "env -i 'PATH=$(dir $(shell command -v node)):/usr/bin:/bin' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
		-skip 'PDF|TestEveryFormat|TestFormatsAreKnown|TestCutFiles' ./core/... ./app/engine

# Records the public names as they now are, which promises them.
surface:
	PITH_RECORD=1 go test -count=1 -run TestSurface ./internal/surface ./cmd/pith

tools: node_modules/.package-lock.json browser

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

browser:
	@scripts/find-browser.sh

lint: node_modules/.package-lock.json $(GOLANGCI)
	@unformatted="$$(git ls-files '*.go' | xargs gofmt -l)"; [ -z "$$unformatted" ] || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run $(WASM_PACKAGES)
	npx biome ci .
	npx tsc -p .

$(GOLANGCI):
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv .tools/golangci-lint $@

# ONLY names the topics to measure.
eval bench:
	@DATA="$(DATA)" TOOLS="$(TOOLS)" scripts/measure.sh $@ $(ONLY)

# Makes the general model and the packs again. ONLY names some of them.
models:
	@DATA="$(DATA)" TOOLS="$(TOOLS)" scripts/models.sh $(ONLY)

clean:
	rm -rf bin dist
