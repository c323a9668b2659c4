"""A table's own rules: reading and editing an edition, putting it in force, and saying what it changes."""
