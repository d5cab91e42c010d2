"""Flowcharts. `mermaid` and `outline` parse text into a `chart.Chart`.

`flow` takes out its loops and decoration, and `paths` turns what is left into a document.
"""
