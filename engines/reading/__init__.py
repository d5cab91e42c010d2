"""Reading what people write: replies to a move, and the message that opens a case."""
