package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

func (r *evalReport) write(w io.Writer, format string) error {
	switch format {
	case "json":
		return writeJSON(w, r)
	case "csv":
		return csv.NewWriter(w).WriteAll(r.records())
	case "markdown":
		return r.writeTables(w, markdownTable)
	default:
		return r.writeTables(w, plainTable)
	}
}

// writeTables writes the scores and, if any rows were compared, the tests.
func (r *evalReport) writeTables(w io.Writer, table func(rows [][]string) string) error {
	several := r.Results[len(r.Results)-1].Set != r.Results[0].Set
	head := func(set, method, model string, more ...string) []string {
		return slices.Concat(onlyIf(several, []string{set}), []string{method, model}, more)
	}
	var measures []string
	for _, measure := range r.Measures {
		measures = append(measures, "ROUGE-"+measure)
	}
	scores := [][]string{slices.Concat(head("Set", "Method", "Model", "Cases"), measures, []string{"ms a case"})}
	tests := [][]string{slices.Concat(head("Set", "Method", "Model", "Against"), measures)}
	for _, row := range r.Results {
		scores = append(scores, append(head(row.Set, row.Method, row.Model), r.scoreCells(row)...))
		if test := row.AgainstMethod; test != nil {
			tests = append(tests, append(head(row.Set, row.Method, row.Model, test.Method), r.testCells(test)...))
		}
		if test := row.AgainstModel; test != nil {
			tests = append(tests, append(head(row.Set, row.Method, row.Model, test.Model), r.testCells(test)...))
		}
	}
	text := fmt.Sprintf("%s%s in percent under the %s protocol, ± half its 95%% bootstrap interval:\n\n%s",
		strings.ToUpper(r.Score[:1]), r.Score[1:], r.Protocol, table(scores))
	if len(tests) > 1 {
		text += "\nDifferences, with the p-value of a paired t-test:\n\n" + table(tests)
	}
	_, err := io.WriteString(w, text)
	return err
}

func (r *evalReport) scoreCells(row evalRow) []string {
	cells := []string{strconv.Itoa(row.Cases)}
	for _, measure := range r.Measures {
		score := row.ROUGE[measure]
		cell := fmt.Sprintf("%.2f", r.part(score.Score))
		if score.Interval != nil {
			cell += fmt.Sprintf(" ±%.2f", (score.Interval[1]-score.Interval[0])/2)
		}
		cells = append(cells, cell)
	}
	if row.Seconds == nil {
		return append(cells, "")
	}
	return append(cells, fmt.Sprintf("%.2f", *row.Seconds*1000/float64(row.Cases)))
}

func (r *evalReport) testCells(test *evalTest) (cells []string) {
	for _, measure := range r.Measures {
		p := fmt.Sprintf("p=%.3f", test.P[measure])
		if test.P[measure] < 0.001 {
			p = "p<0.001"
		}
		cells = append(cells, fmt.Sprintf("%+.2f (%s)", test.Difference[measure], p))
	}
	return cells
}

// records returns the CSV's rows: a header, and then one for each of the results.
func (r *evalReport) records() [][]string {
	header := []string{"set", "method", "model", "cases", "seconds", "against_method", "against_model"}
	for _, measure := range r.Measures {
		for _, column := range []string{"recall", "precision", "f1", r.Score + "_low", r.Score + "_high", "p_method", "p_model"} {
			header = append(header, "rouge"+strings.ToLower(measure)+"_"+column)
		}
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }
	records := [][]string{header}
	for _, row := range r.Results {
		record := []string{inert(row.Set), inert(row.Method), inert(row.Model), strconv.Itoa(row.Cases), "", "", ""}
		if row.Seconds != nil {
			record[4] = number(*row.Seconds)
		}
		for _, measure := range r.Measures {
			s := row.ROUGE[measure]
			cells := []string{number(s.Recall), number(s.Precision), number(s.F1), "", "", "", ""}
			for i, end := range s.Interval {
				cells[3+i] = number(end)
			}
			if test := row.AgainstMethod; test != nil {
				record[5], cells[5] = inert(test.Method), number(test.P[measure])
			}
			if test := row.AgainstModel; test != nil {
				record[6], cells[6] = inert(test.Model), number(test.P[measure])
			}
			record = append(record, cells...)
		}
		records = append(records, record)
	}
	return records
}

// inert keeps a spreadsheet from reading text as a formula, also one that splits cells at semicolons.
func inert(text string) string {
	parts := strings.Split(printable(text), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
