"""What outlives a case. `chats` says what a desk is, and the rest are kept at one."""
