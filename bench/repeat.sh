# A change of length, and five thousand calls in a row, natively and in Chromium.
benchmark Repeat
