"""A game and a seed in, a `Cast` of rolled records out. Nothing here draws."""
