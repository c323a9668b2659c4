"""One module a handout: which tables it holds, where they go, and the words between them."""
