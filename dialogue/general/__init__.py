"""What every chat has: help, settings, privacy, and an answer to anything else."""
