"""The shapes that knowledge comes in, whatever the file format: charts, tables and pages."""
