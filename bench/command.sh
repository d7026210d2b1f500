# The command, with its start-up, against sumy's Luhn.
benchmark Command
