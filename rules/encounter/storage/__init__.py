"""Keeping the model: on the device as rows, and in an export as one file."""
