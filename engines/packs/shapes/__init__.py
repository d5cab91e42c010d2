"""The shapes that knowledge comes in, whichever kind of file holds it.

A module in `formats` opens one kind of file and hands on what is in it. A table of fixes is read
by the same code whether it came from CSV, a workbook, JSON or a wiki page.

    charts   boxes and arrows     `paths.read_chart`
    tables   rows of cells        `table.read_table`
    pages    headings and prose   `page.read_page`, which passes on the page's charts and tables

Each gives a `Document`. `parts` joins those of a file that holds several.
"""
