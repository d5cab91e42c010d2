"""The bot's part of a case. Start at `machine`, whose table says what happens in it."""
