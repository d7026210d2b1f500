# Sentence boundaries against two treebanks.
echo "### Sentence boundaries"
echo
header Set Precision Recall F1
go run ./eval/boundaries "$DATA"/sentences/*.jsonl
