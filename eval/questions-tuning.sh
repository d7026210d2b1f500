# The search that chose the settings of tse and its baselines, on the training sets alone.
echo "### Settings of the query-focused methods"
echo
header Method "α : β : γ" "All words" "Topics × default" Epochs "Settings tried" "ROUGE-2 in training"
go run ./core/internal/tune models/general.pith search tse,untrained,tfidf,word2vec,pv,twe,lda,snmf \
	"$DATA"/{mediqa,qmsum,squality}/train.jsonl.zst
