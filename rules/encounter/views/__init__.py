"""The state as cards for the page to draw: words, and buttons that each carry an event."""
