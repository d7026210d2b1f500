# The default method in a Go program, against sumy's Luhn and LexRank, on 1,000 to 1,000,000 words.
benchmark Native
