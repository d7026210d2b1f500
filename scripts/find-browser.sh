#!/bin/sh
# Makes sure that the tests have a browser, and installs Debian's Chromium where it may.
set -eu

[ -n "${PITH_BROWSER:-}" ] && exit 0
for browser in chromium chromium-browser google-chrome google-chrome-stable microsoft-edge \
	"/Applications/Chromium.app/Contents/MacOS/Chromium" \
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
	command -v "$browser" >/dev/null && exit 0
done

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive exec apt-get install -y -qq --no-install-recommends chromium fonts-liberation
fi
echo "The tests need Chromium or Chrome. Install one (sudo apt-get install chromium), or name it in PITH_BROWSER." >&2
exit 1
