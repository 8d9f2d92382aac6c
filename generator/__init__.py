"""Prints tabletop role-playing games."""
