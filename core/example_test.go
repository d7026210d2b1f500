package core_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

const report = `The town's footbridge will close for six weeks from Monday while its timber deck is replaced.
Inspectors found rot in a third of the planks last autumn. The weather was mild at the time.
A free ferry will carry walkers across the river every twenty minutes until the bridge reopens.
The work will cost 240,000 euros, most of it paid by the regional council.`

func ExampleSummarize() {
	options, err := models.Fill(core.Options{Query: "How much will it cost?", Sentences: 1})
	if err != nil {
		log.Fatal(err)
	}
	result, err := core.Summarize(context.Background(), []core.Document{{Text: report}}, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Summary)
	// Output: The work will cost 240,000 euros, most of it paid by the regional council.
}

// A prepared text answers many requests without being read again.
func ExamplePrepare() {
	ctx := context.Background()
	text, err := core.Prepare(ctx, []core.Document{{Text: report}}, models.General())
	if err != nil {
		log.Fatal(err)
	}
	for _, words := range []int{20, 40} {
		result, err := text.Summarize(ctx, core.Options{Method: "lead", Words: words})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(result.Sentences), "of 5 sentences in", result.Words, "words")
	}
	// Output:
	// 1 of 5 sentences in 16 words
	// 3 of 5 sentences in 34 words
}
