# What each part of the site weighs, as a plain file server sends it.
echo "## Size"
echo
header Part Bytes
go run ./cmd/build -o "$WORK/dist" site | while read -r bytes part; do
	row "${part/FIRST LOAD/**the first summary, in all**}" "$bytes"
done
