"""Tables. `table` finds the header, and gives the rows to `answers` or to `fixes`."""
