package read

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// maxDepth is the HTML parser's own limit, which counts <html> and <body>.
	maxDepth = 512
	// maxTags bounds the size of the tree, in which a tag of three bytes takes hundreds.
	maxTags = 1_000_000
)

var (
	errNesting = fmt.Errorf("elements are nested deeper than the limit of %d levels", maxDepth)
	errTags    = errors.New("the HTML has more than the limit of 1,000,000 tags, counting those that it leaves open again and again")
)

// hasTooManyTags also counts the formatting that a page never closes. The parser opens that anew in
// every paragraph, so a few kilobytes could make millions of elements.
func hasTooManyTags(source string) bool {
	const usualOpen = 16
	stacks, open := map[atom.Atom][]string{}, map[string]int{} // the parser keeps few copies of one tag
	in := html.NewTokenizer(strings.NewReader(source))
	for tags := 0; tags <= maxTags; {
		kind := in.Next()
		if kind == html.ErrorToken {
			return false
		} else if kind == html.TextToken {
			continue
		}
		tags += 1 + max(0, len(open)-usualOpen)
		name, _ := in.TagName()
		switch a := atom.Lookup(name); {
		case !isFormatting(a):
		case kind != html.EndTagToken:
			tag := string(in.Raw())
			stacks[a] = append(stacks[a], tag)
			open[tag]++
		case len(stacks[a]) > 0:
			last := len(stacks[a]) - 1
			tag := stacks[a][last]
			stacks[a] = stacks[a][:last]
			if open[tag]--; open[tag] == 0 {
				delete(open, tag)
			}
		}
	}
	return true
}

// isFormatting matches the HTML standard's formatting elements, other than the two that close their own kind.
func isFormatting(a atom.Atom) bool {
	switch a {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.S, atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U:
		return true
	}
	return false
}

// searchCost estimates the bytes that Readability reads under n. It measures each element by all that is in it.
func searchCost(n *html.Node, depth int) int {
	const bytesPerNode = 16
	cost := depth * (bytesPerNode + len(n.Data))
	for child := range n.ChildNodes() {
		cost += searchCost(child, depth+1)
	}
	return cost
}
