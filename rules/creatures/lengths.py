"""The most characters that each reader takes. A form can state them without loading a reader."""

LONGEST_STAT_BLOCK = 100_000
LONGEST_ADVENTURE = 1_000_000
LONGEST_BESTIARY = 5_000_000
