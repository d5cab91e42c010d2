"""Read the mood of a message and ask the right next question."""
