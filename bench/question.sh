# A first and a second question to tse in Chromium, against sumy's LexRank.
benchmark Question
