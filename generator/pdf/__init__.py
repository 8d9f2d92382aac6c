"""Page markup in, PDF bytes out. Nothing here knows a rule or a roll."""
