# Scores the shipped models on the tests of word vectors.
echo "### Tests of word vectors"
echo
"$PITH" model eval "$DATA/intrinsic" --model general,news,science,medicine --format markdown
