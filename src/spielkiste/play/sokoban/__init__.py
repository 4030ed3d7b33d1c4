"""Sokoban's services: the library, installing, and the solver at work."""
