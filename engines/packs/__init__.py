"""Packs: the tables of knowledge that questions are planned over."""
