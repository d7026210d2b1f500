// Package features computes what the learned scorer sees of a sentence, a word and a pair of words.
// Summarizing and fitting both use it. Every feature is a count, a place or a similarity, never a
// coordinate, so that weights serve any vector model.
//
// Weights files refer to features by name. A name therefore keeps its meaning for good: to change a
// feature, add one.
package features

// The features of a sentence, as indexes into its row.
const (
	opening = iota
	depth
	progress
	closing
	wordsAbove
	opensParagraph
	closesParagraph
	earlyParagraph
	earlyInSection
	earlyDocument

	titled
	titleWords
	titleCovered
	titlePairs
	titleMeaning

	length
	brevity
	density
	stopShare
	capitalShare
	numberShare
	rarity
	quoted
	question
	unfinished
	lowerStart
	brackets
	commas
	leaning

	wordCounts
	keyness
	centrality
	centralityRank
	leadWords
	introduces
	pairsRepeated
	pairCounts
	keyPairs

	meaning
	meaningRank
	documentMeaning
	leadMeaning
	documentCentrality

	wordAgreement
	pairAgreement
	copies

	likePrevious
	likeNext
	previousCentrality
	nextCentrality
	nearbyCentrality
	nearbyLength

	textLength
	documentCount
	documentLength
	coherence
	paragraphLength
	personal
	foreign

	asked
	queryBreadth
	queryMatch
	queryCovered
	queryPairs
	queryMeaning
	queryMeaningRank
	querySoftMatch
	queryJustBefore
	queryJustAfter
	queryNearby
	queryRegion
	queryDocument
	queryFeedback

	sentenceFeatures
)

// SentenceNames names the features of a sentence, each after its group.
var SentenceNames = [sentenceFeatures]string{
	opening: "position.opening", depth: "position.depth", progress: "position.progress", closing: "position.closing",
	wordsAbove: "position.words-above", opensParagraph: "position.opens-paragraph",
	closesParagraph: "position.closes-paragraph", earlyParagraph: "position.early-paragraph",
	earlyInSection: "position.early-in-section", earlyDocument: "position.early-document",

	titled: "title.present", titleWords: "title.words", titleCovered: "title.covered", titlePairs: "title.pairs",
	titleMeaning: "title.meaning",

	length: "form.length", brevity: "form.brevity", density: "form.density", stopShare: "form.stop-words",
	capitalShare: "form.capitals", numberShare: "form.numbers", rarity: "form.rarity", quoted: "form.quoted",
	question: "form.question", unfinished: "form.unfinished", lowerStart: "form.lower-start",
	brackets: "form.brackets", commas: "form.commas", leaning: "form.leaning",

	wordCounts: "words.counts", keyness: "words.keyness", centrality: "words.centrality",
	centralityRank: "words.centrality-rank", leadWords: "words.lead", introduces: "words.introduces",
	pairsRepeated: "words.pairs-repeated", pairCounts: "words.pair-counts", keyPairs: "words.key-pairs",

	meaning: "meaning.centrality", meaningRank: "meaning.centrality-rank", documentMeaning: "meaning.in-document",
	leadMeaning: "meaning.lead", documentCentrality: "meaning.of-document",

	wordAgreement: "agreement.words", pairAgreement: "agreement.pairs", copies: "agreement.copies",

	likePrevious: "neighbours.like-previous", likeNext: "neighbours.like-next",
	previousCentrality: "neighbours.previous", nextCentrality: "neighbours.next",
	nearbyCentrality: "neighbours.nearby", nearbyLength: "neighbours.length",

	textLength: "shape.text-length", documentCount: "shape.documents", documentLength: "shape.document-length",
	coherence: "shape.coherence", paragraphLength: "shape.paragraph-length", personal: "shape.personal",
	foreign: "shape.foreign",

	asked: "query.present", queryBreadth: "query.breadth", queryMatch: "query.bm25", queryCovered: "query.covered",
	queryPairs: "query.pairs", queryMeaning: "query.meaning", queryMeaningRank: "query.meaning-rank",
	querySoftMatch: "query.soft-match", queryJustBefore: "query.just-before", queryJustAfter: "query.just-after",
	queryNearby: "query.nearby", queryRegion: "query.region", queryDocument: "query.document",
	queryFeedback: "query.feedback",
}
