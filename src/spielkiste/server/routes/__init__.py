"""Private: the routes that all games share. Each module exports `router`."""
