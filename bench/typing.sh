# Typing and scrolling in the app, while its engine works on the text.
benchmark Typing
