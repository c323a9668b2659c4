"""The model as the page draws it: words, and buttons that each carry a request."""
