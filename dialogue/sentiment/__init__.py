"""The mood of a message, and of a channel.

Start at `commands`. One text goes to `labelling`. A channel's messages go to `watching`, whose
labels feed `reports` and `alerts`.
"""
