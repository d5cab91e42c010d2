"""Turns files of every format into documents. Start at `formats`, which lists the readers.

A reader opens one kind of file and hands on what is in it, so that a table of fixes is read by the
same code whether it came from CSV, a workbook, JSON or a wiki page.

    charts   `mermaid`, `outline`, `drawio` ─▶ `chart` ─▶ `chart_paths`
    tables   `xlsx`, `json_export` ─▶ `tables` ─▶ `fixes`
    pages    `markup` ─▶ `page` ─▶ its charts and tables, or `prose`
"""
