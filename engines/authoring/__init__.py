"""Builds, audits and draws packs, with a language model or the planner."""
