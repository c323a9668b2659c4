"""The tracker's values and their rules. Nothing here knows of storage, forms, wording or any one system."""
