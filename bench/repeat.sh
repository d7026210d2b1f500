# A change of length, and a thousand calls in a row, natively and in Chromium.
benchmark Repeat
