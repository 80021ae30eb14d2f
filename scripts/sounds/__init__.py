"""Synthesises every sound effect and tune in Cogwick.

The tunes share one motif, the lamplighter's: scale degrees 3 5 2' 1' 6, a flame that leaps too
high and settles. Each tune opens with it, in its own key, mode and metre.
"""
