// This program uses Pith as a library, from a module of its own.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/pith/pith/core"
	"github.com/pith/pith/models"
)

func main() {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	options, err := models.Fill(core.Options{Sentences: 2})
	if err != nil {
		log.Fatal(err)
	}
	result, err := core.Summarize(context.Background(), []core.Document{{Text: string(text)}}, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Summary)
}
