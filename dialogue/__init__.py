"""What a conversation does: (state, event) -> (state, replies, jobs). No platform, no SQL."""
