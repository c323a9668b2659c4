"""The macros that pages call, and the HTML that they make."""
