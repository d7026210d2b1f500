# Trains word vectors beside gensim: the same corpus, settings and threads. CORPUS_BYTES shortens the corpus.
corpus=$WORK/training.txt
threads=${THREADS:-$(getconf _NPROCESSORS_ONLN)}
"$TOOLS/python" bench/training.py corpus "$DATA/cnn/train.jsonl.zst" "$TOOLS" "${CORPUS_BYTES:-50000000}" >"$corpus"
"$TOOLS/python" bench/training.py compare "$corpus" "$PITH" "$DATA/intrinsic" "$threads"
