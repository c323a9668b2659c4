"""The steps that make a whole site: the engine, the assets, the offline list, and what they download and keep."""
