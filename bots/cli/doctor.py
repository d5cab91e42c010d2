"""`askwise doctor`."""

import logging

import typer

_MARKS = {"ok": ("ok   ", "green"), "note": ("note ", "yellow"), "fault": ("FAULT", "red")}
_SAID_AS_FINDINGS = ("event=model_failed ", "event=model_download_failed ")


def doctor() -> None:
    """Check tokens, scopes, models, packs and the database, and name each fix."""
    import asyncio

    from askwise.bots.hosting.doctor import examine
    from askwise.bots.hosting.logs import configure_logging
    from askwise.bots.settings import load_settings

    settings = load_settings()
    configure_logging(settings, quiet=True)
    logging.getLogger("askwise").addFilter(lambda line: not line.msg.startswith(_SAID_AS_FINDINGS))

    async def count_faults() -> int:
        faults = 0
        async for part, finding in examine(settings):
            mark, colour = _MARKS[finding.level]
            typer.echo(f"{typer.style(mark, fg=colour)} {part}: {finding.text}")
            faults += finding.level == "fault"
        return faults

    raise typer.Exit(1 if asyncio.run(count_faults()) else 0)
