"""The tracker: campaigns, their parties and encounters, and the checks that fall due in them.

`model` holds the values, `systems` says how each system plays, `events` change the model, `storage` keeps it, and
`views` describe it to the page. `playing` sees one event through, and `session` runs one request through them all.
"""
