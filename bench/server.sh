# 200 clients on loopback while a training job runs. LOAD_SECONDS shortens the minute.
zstd -dcq "$DATA/corpora/medical.txt.zst" >"$WORK/corpus.txt"
go build -o "$WORK/clients" ./bench/clients
"$PITH" site "$WORK/served" >/dev/null
exec 3< <(exec "$PITH" serve --train --addr 127.0.0.1:0 --data "$WORK/jobs")
server=$!
trap 'kill $server; wait $server' EXIT
read -r greeting <&3
port=${greeting##*:}

echo "### The server under load"
echo
header Clients Seconds Requests GB Errors "Median ms" "99th percentile ms"
"$WORK/clients" -port "${port%/}" -site "$WORK/served" -corpus "$WORK/corpus.txt" -for "${LOAD_SECONDS:-60}s"
