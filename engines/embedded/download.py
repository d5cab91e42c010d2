"""The model hub's client: what its cache holds of a model, and how the rest gets there."""

from functools import partial
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, constants, hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils.tqdm import tqdm

from askwise.engines.embedded.checksum import checksum
from askwise.engines.embedded.hub import FILES, HubModel
from askwise.engines.logs import log

ANSWER_SECONDS = 10
MEGABYTE = 1_000_000
LOGGED_EVERY = 20 * MEGABYTE

constants.HF_HUB_DISABLE_TELEMETRY = True  # a host may have imported the client before us


class DamagedDownloadError(Exception):
    """The hub sent something other than the pinned file."""


def kept(model: HubModel) -> Path | None:
    """The model's folder in the hub's cache, if every file there is whole."""
    paths = [_whole(model, name) for name in FILES]
    return paths[0].parent if paths[0] and all(paths) else None


def download(model: HubModel, *, with_bar: bool) -> Path:
    """Fetch what is not whole. Progress is a bar on standard error, or else lines in the log."""
    log.warning("downloading_model", model=model.repo)
    # With no network this fails at once, where a download would retry for half a minute.
    HfApi().model_info(model.repo, timeout=ANSWER_SECONDS)
    progress: Any = None if with_bar else partial(_LoggedProgress, model.repo)
    for name in FILES:
        if not _whole(model, name):
            hf_hub_download(
                model.repo, name, revision=model.revision, force_download=True, tqdm_class=progress
            )
    if not (folder := kept(model)):
        raise DamagedDownloadError
    log.info("model_downloaded", model=model.repo)
    return folder


def _whole(model: HubModel, name: str) -> Path | None:
    path = try_to_load_from_cache(model.repo, name, revision=model.revision)
    if isinstance(path, str) and checksum(Path(path)) == model.checksums[FILES.index(name)]:
        return Path(path)
    return None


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
