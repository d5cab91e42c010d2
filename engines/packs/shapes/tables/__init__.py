"""Tables. `table` finds the header, and gives the rows to `answers` or to `fixes`.

`columns` knows the words that head a table of fixes.
"""
