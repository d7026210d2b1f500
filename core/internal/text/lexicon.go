package text

import "strings"

// stopWords are the English words that carry grammar rather than content.
var stopWords = NewSet(`a about above across after again against ago ah all almost along already also although always
	am among an and another any anyone anything are aren't around as at away be because been before being below
	between both but by can can't cannot could couldn't d did didn't do does doesn't doing don't done down during
	each either else enough etc even ever every few for from further get gets getting got had hadn't has hasn't have
	haven't having he he'd he'll her here hers herself him himself his hmm how however i i'd i'll i'm i've if in
	into is isn't it it'll its itself just least less let ll m many may maybe me might mm more most much must my
	myself n't neither no nor not now of off often oh ok okay on once one only onto or other others otherwise our
	ours ourselves out over own per perhaps quite rather re really s said same say says shall she she'd she'll
	should shouldn't since so some someone something still such t than that the their theirs them themselves then
	there therefore these they they'd they'll they're they've this those though through thus to too toward towards
	uh um under until up upon us ve very via was wasn't we we'd we'll we're we've well were weren't what whatever
	when where whether which while who whom whose why will with within without won't would wouldn't yeah yes yet
	you you'd you'll you're you've your yours yourself yourselves`)

// IsStop reports whether a lower-case word is an English stop word.
func IsStop(word string) bool { return stopWords[word] }

// leadIns are abbreviations that stand before what they qualify, and so never end a sentence.
var leadIns = NewSet(`mr mrs ms mx messrs mme mlle dr drs prof rev fr sra srta hon pres gov govs sens reps gen lt
	col maj capt cmdr sgt cpl pvt adm brig supt det insp atty mt e.g eg i.e ie cf viz vs v approx incl excl esp resp
	p.s ps z.b bzw ca vgl`)

// capitalWords look like lead-ins, but in capitals are words of their own.
var capitalWords = NewSet(`MS V CA IE FR CF ESP MT`)

// titles are lead-ins only when capitalized: in lower case they are words.
var titles = NewSet(`sen rep st ft`)

// numberLeadIns are abbreviations when a number follows. Many are words otherwise.
var numberLeadIns = NewSet(`no nos nr fig figs eq eqs eqn sec sect ch chap art para p pp vol vols ed op ref refs
	tab table ex ext tel est c rs max min avg ver apt jan feb mar apr jun jul aug sep sept oct nov dec`)

// trailers are abbreviations that may be the last word of a sentence.
var trailers = NewSet(`etc al inc corp co ltd llc bros jr sr esq ave blvd rd dept pvt pty univ assn assoc govt misc eds ibid
	ph.d lb lbs oz sq yr yrs hr hrs jan feb aug sep sept oct nov dec tue tues thu thur thurs fri calif fla ariz
	colo conn mich minn okla tenn wis ala ga ky md va vt nev neb kan sp spp usw`)

// starters are words that open sentences often and are seldom part of a name.
var starters = NewSet(`A According After Also Although An And Another Are As At Because Before Both But By Can Despite
	Do During Each Even Finally For From Further Furthermore He Her Here His How However I If In Instead Is It Its
	Last Many Meanwhile Moreover Most My No Not Now On Once One Only Other Others Our Please She Since So Some
	Sometimes Still Such That The Their Then There Therefore These They This Those Though Thus To Today Unlike We What When
	Where Which While Who Why With Yet You Your`)

// OpensSentence reports whether s begins as a sentence does and a name does not: "The tide", not "The Hague".
func OpensSentence(s string) bool {
	word := letters(s)
	rest := strings.TrimPrefix(s[len(word):], ",")
	return word != "I" && len(rest) > 1 && rest[0] == ' ' && rest[1] >= 'a' && rest[1] <= 'z' && starters[word]
}

// speechVerbs tie a quoted question or cry to its speaker.
var speechVerbs = NewSet(`added answered asked asks called cried demanded exclaimed gasped inquired muttered
	replied said says screamed shouted snapped whispered wondered wrote yelled`)

// binders cannot end a heading or a sentence, so a line that ends in one was wrapped.
var binders = NewSet(`a an and as at but by for from his in into its of on or than that the their to with`)

// joints are where speech without punctuation is best cut.
var joints = NewSet(`although and because but however now okay so then well whereas which while`)

// receivers and members are the usual halves of a qualified name in code, as in os.Exit.
var (
	receivers = NewSet(`atomic bufio bytes client cmp config console context core ctx errors exec filepath flag fmt
		http io json log maps math net os path rand reflect regexp req resp runtime self slices slog sort sql strconv
		strings sync template testing this unicode url utf xml`)
	members = NewSet(`Add Builder Client Close Config Context Count Create Default Delete Do Done Equal Err Error Find
		Format Get Handler Id Init Len Length List Load Lock Name New Next Open Options Parse Path Print Read Reader
		Request Reset Response Result Run Save Send Server Set Size Start Stop String Text Type Update Value Wait
		Write Writer`)
	codeCues = NewSet(`call called calling calls class field function implement implements invoke method pass return
		returns set type use uses using via`)
)
