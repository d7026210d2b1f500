#!/usr/bin/env bash
# check-release.sh [CHECK...]: runs the main job outside the checkout, from what the last commit releases.
#
#   archive   the Linux archive             install   go install from a git URL
#   program   a Go program that uses core   vite      the npm package in a Vite project
#   hugo, mkdocs, vitepress                 the recipes of docs/embedding.md
#
# It needs Linux, git, npm, hugo and mkdocs. Each site that a check makes is then driven in Chromium.
set -euo pipefail

checks=${*:-archive install program vite hugo mkdocs vitepress}
for tool in hugo mkdocs; do
	if [[ $checks = *$tool* ]] && ! command -v $tool >/dev/null; then
		echo "The $tool check needs $tool. Install it (sudo apt-get install $tool), or name the other checks." >&2
		exit 1
	fi
done

root=$(cd "$(dirname "$0")/.." && pwd)
recipes=$root/web/testdata/recipes
article=$root/web/testdata/article.txt
module=github.com/pith/pith
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
sites=$work/sites
mkdir "$sites"

# The go command finds the module in a local clone, as it would on its host.
git clone -q "$root" "$work/clone"
git -C "$work/clone" checkout -q -B released
commit=$(git -C "$work/clone" rev-parse HEAD)
export GOPRIVATE=$module GOWORK=off GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0=url.file://$work/clone.insteadOf GIT_CONFIG_VALUE_0=https://$module

PITH_PLATFORMS=linux/$(go env GOARCH) make -C "$work/clone" release
release=$work/clone/dist/release
(cd "$release" && sha256sum --check --quiet SHA256SUMS)
tar -xzf "$release"/pith-*-linux-*.tar.gz -C "$work" --strip-components=1
pith=$work/pith
"$pith" summarize --sentences 2 "$article" >"$work/expected"
[ "$(wc -l <"$work/expected")" = 2 ]

check_archive() {
	"$pith" --version | grep -F "pith version v"
	"$pith" completion bash | bash -n
	"$pith" __complete summ 2>/dev/null | grep ^summarize # -q would close the pipe early
	env -i "$pith" site "$sites/archive" # with no Go to be found
}

check_install() {
	GOBIN=$PWD go install "$module/cmd/pith@$commit"
	./pith summarize --sentences 2 "$article" | diff - "$work/expected"
	./pith site "$sites/install"
	# The programs that it builds for the browser are those of the release, to the byte.
	"$pith" site released
	diff <(cd released/assets && ls ./*.gzip) <(cd "$sites/install/assets" && ls ./*.gzip)
}

check_program() {
	go mod init example.com/program
	go get "$module/core@$commit" "$module/models@$commit"
	go run . <"$article" | diff - "$work/expected"
}

npm_install() {
	echo '{"private": true, "type": "module"}' >package.json
	npm install --no-audit --no-fund --silent "$@"
}

check_vite() {
	npm_install vite@8.3.4 "$release"/pith-summarizer-*.tgz
	node -e 'import("pith-summarizer")' # as a server-side render would
	npx vite build --base /manual/ --outDir "$sites/vite" --emptyOutDir
}

check_hugo() {
	cp -r "$recipes/pages" content
	"$pith" site static/pith
	hugo --destination "$sites/hugo"
}

check_mkdocs() {
	cp -r "$recipes/pages" docs
	"$pith" site docs/pith
	mkdocs build --site-dir "$sites/mkdocs"
}

check_vitepress() {
	cp "$recipes"/pages/* .
	npm_install vitepress@1.6.4
	"$pith" site public/pith
	npx vitepress build --outDir "$sites/vitepress"
}

for check in $checks; do
	echo "== $check"
	mkdir "$work/$check"
	[ ! -d "$recipes/$check" ] || cp -r "$recipes/$check/." "$work/$check"
	cd "$work/$check"
	"check_$check"
done

cd "$root"
PITH_SITES=$sites go test -count=1 -v -run TestReleasedSites ./web
