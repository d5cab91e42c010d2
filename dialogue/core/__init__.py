"""What every conversation is built from. Start at `step`, and then `turn` and `machine`."""
