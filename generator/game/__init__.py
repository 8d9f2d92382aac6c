"""Game files in, a checked `Game` out. Nothing here rolls or draws."""
