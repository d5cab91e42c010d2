"""Schema, migrations, inbox and outbox, conversations, and what was learned."""
