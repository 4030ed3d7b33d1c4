"""Sokoban's queries."""
