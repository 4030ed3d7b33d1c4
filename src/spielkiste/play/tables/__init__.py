"""Games for several players: their log, rules of the house, timers and watchers."""
