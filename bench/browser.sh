# The JavaScript API in Chromium, against ts-textrank and sumy's LexRank.
npm install --prefix "$WORK/npm" --ignore-scripts --no-audit --no-fund ts-textrank@1.0.3 >&2
benchmark Browser
