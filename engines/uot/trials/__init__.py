"""Trials of any question-asking method against a simulated player."""
