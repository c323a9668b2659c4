"""A fight in progress: its state, the checks that are due, and the creatures in it."""
