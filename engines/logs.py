"""Logs to the standard `askwise` logger, so that a host's set-up decides what is written."""

import logging

import structlog

log: structlog.stdlib.BoundLogger = structlog.wrap_logger(
    logging.getLogger("askwise"),
    wrapper_class=structlog.stdlib.BoundLogger,
    processors=[
        structlog.stdlib.filter_by_level,
        structlog.contextvars.merge_contextvars,
        structlog.processors.LogfmtRenderer(key_order=["event"]),
    ],
)
