"""The built-in creatures, and readers for stat blocks, bestiaries and adventures."""
