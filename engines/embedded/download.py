"""Calls the model hub's client, to look in its cache and to download."""

from functools import partial
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, constants, hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils.tqdm import tqdm

from askwise.engines.logs import log

ANSWER_SECONDS = 10
MEGABYTE = 1_000_000
LOGGED_EVERY = 20 * MEGABYTE

constants.HF_HUB_DISABLE_TELEMETRY = True  # a host may have imported the client before us


def cached(repo: str, revision: str, name: str) -> Path | None:
    path = try_to_load_from_cache(repo, name, revision=revision)
    return Path(path) if isinstance(path, str) else None


def download(repo: str, revision: str, names: list[str], with_bar: bool) -> None:
    """Fetch the files anew. Progress is a bar on standard error, or else lines in the log."""
    log.warning("downloading_model", model=repo)
    # With no network this fails at once, where a download would retry for half a minute.
    HfApi().model_info(repo, timeout=ANSWER_SECONDS)
    progress: Any = None if with_bar else partial(_LoggedProgress, repo)
    for name in names:
        hf_hub_download(repo, name, revision=revision, force_download=True, tqdm_class=progress)


class _LoggedProgress(tqdm):
    n: float

    def __init__(self, repo: str, **options: Any) -> None:
        super().__init__(**options | {"disable": True})  # type: ignore[no-untyped-call]
        self._repo = repo

    def update(self, n: float | None = 1) -> None:
        before, self.n = self.n, self.n + (n or 0)
        if self.n // LOGGED_EVERY > before // LOGGED_EVERY:
            done, total = (int(size or 0) // MEGABYTE for size in (self.n, self.total))
            log.info("download_progress", model=self._repo, megabytes=done, of=total)
