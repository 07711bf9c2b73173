"""The Edition: its kinds of value, its files, and resolving what it leaves open."""
