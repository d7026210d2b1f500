package features

// leadWeight is how much the k-th sentence of a document counts towards its lead.
func leadWeight(k int) float32 { return 1 / float32((2+k)*(2+k)) }

const leadSentences = 12

// fillWords measures each sentence against the words and pairs of the whole text and of its titles.
func (s *Sheet) fillWords() {
	inLead := make([]float32, len(s.stems))
	repeats := make([]int32, len(s.rows))
	for i := range s.rows {
		repeats[s.Text.Sentences[i].Original]++
		if k := s.Text.Sentences[i].Position; k < leadSentences {
			for _, id := range s.Stems(i) {
				inLead[id] += leadWeight(k)
			}
		}
	}
	var titleWeight, peakKey float32
	for id := range s.stems {
		st := &s.stems[id]
		titleWeight += float32(st.weight * s.inTitles(&st.tally))
		peakKey = max(peakKey, st.key)
	}
	seenIn := make([]int32, len(s.stems))
	for i := range s.rows {
		row := &s.rows[i]
		var weight, words, counts, key, lead, fresh, title, agreed float32
		for _, id := range s.Stems(i) {
			st := &s.stems[id]
			if st.weight == 0 || seenIn[id] == int32(i+1) {
				continue
			}
			seenIn[id] = int32(i + 1)
			weight += st.weight
			words++
			counts += logCount(st.count - 1)
			key += st.key
			lead += float32(st.key * sqrt(inLead[id]))
			if st.first == int32(i) {
				fresh += st.key
			}
			if st.titles > 0 {
				title += float32(st.weight * s.inTitles(&st.tally))
			}
			agreed += float32(st.weight * s.agreement(&st.tally))
		}
		// Two words of ballast keep a short sentence from scoring as high as its one best word.
		const ballast = 2
		row[wordCounts] = min(counts/(words+ballast), 4)
		row[keyness] = share(key/(words+ballast), peakKey)
		row[centrality] = share(key/sqrt(words+ballast), peakKey)
		row[leadWords] = lead / (words + ballast)
		row[introduces] = share(fresh/sqrt(words+ballast), peakKey)
		row[titled], row[titleWords], row[titleCovered] = flag(s.titleCount > 0), title/(weight+1), share(title, titleWeight)
		row[wordAgreement] = agreed / (weight + 1)
		row[copies] = logCount(min(repeats[s.Text.Sentences[i].Original]-1, 4))
		s.fillPairs(i)
	}
	s.setColumn(centralityRank, overPeak(s.column(centrality)))
	s.setColumn(leadWords, overPeak(s.column(leadWords)))
}

func (s *Sheet) fillPairs(i int) {
	const ballast = 4
	var repeated, counts, key, title, agreed float32
	for _, id := range s.Pairs(i) {
		p := &s.pairs[id]
		if p.titles > 0 {
			title += s.inTitles(&p.tally)
		}
		if p.count == 1 {
			continue
		}
		repeated++
		counts += logCount(p.count - 1)
		key += float32(logCount(p.count-1) * min(s.stems[p.left].weight, s.stems[p.right].weight))
		agreed += s.agreement(&p.tally)
	}
	row, n := &s.rows[i], float32(len(s.Pairs(i))+ballast)
	row[pairsRepeated], row[pairCounts], row[keyPairs] = repeated/n, min(counts/n, 3), min(key/n, 1)
	row[titlePairs], row[pairAgreement] = title/n, agreed/n
}
