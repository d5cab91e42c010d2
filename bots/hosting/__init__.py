"""The two ways to run on a platform: as a server of its own, or inside another app."""
