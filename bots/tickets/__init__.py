"""Ticket systems. Each takes handovers as a `dialogue.core.jobs.TicketSystem`."""
