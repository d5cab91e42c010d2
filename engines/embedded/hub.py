"""Finds a pretrained model's files: in the user's folder, in the hub's cache, or on the hub."""

import threading
import zlib
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

FILES = ("config.json", "tokenizer.json", "model.safetensors")
BLOCK = 1 << 20

# Whatever serves many users turns this off, for the tasks and threads that it then starts.
waits_for_downloads = ContextVar("waits_for_downloads", default=True)


class ModelUnavailableError(AskwiseError):
    """An embedded model cannot be downloaded, read or converted."""


class DamagedDownloadError(Exception):
    """The hub sent something other than the pinned file."""


class ModelComingError(ModelUnavailableError):
    """The model is being downloaded, and the caller would not wait. That may yet fail."""

    def __init__(self, repo: str, download: Future[Path]) -> None:
        super().__init__(f"{repo} is still being downloaded.")
        self.download = download


@dataclass(frozen=True)
class HubModel:
    """A model on the hub, pinned to one revision."""

    repo: str
    revision: str
    checksums: tuple[int, int, int]  # of `FILES`

    @property
    def name(self) -> str:
        return self.repo.partition("/")[2]

    def command(self, folder: Path) -> str:
        """Return the command that fetches it by hand."""
        return (
            f"hf download {self.repo} {' '.join(FILES)} --revision {self.revision} "
            f"--local-dir {folder}"
        )


MINILM = HubModel(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (0xC3BDF75C, 0x0B2E9C36, 0x17279AED),
)
E5_SMALL = HubModel(
    "intfloat/e5-small-v2",
    "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    (0x8E70FFDF, 0xFEC4E1BC, 0x8555A667),
)

_downloads: dict[HubModel, Future[Path]] = {}
_starting = threading.Lock()


def fetch(model: HubModel, models_dir: Path | None = None) -> Path:
    """Return the folder that holds the model's `FILES`.

    With `models_dir` the hub is never asked. Without it, only a file that is missing or damaged
    is downloaded, and all who need it share one download.
    """
    if models_dir is None:
        return _from_hub(model)
    folder = models_dir.expanduser() / model.name
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise ModelUnavailableError(
            f"{folder} lacks {', '.join(missing)}. Fetch the model with: {model.command(folder)}"
        )
    return folder


def _whole_files(model: HubModel) -> dict[str, Path]:
    """Find those of the model's files that lie undamaged in the hub's cache."""
    # A process whose models are converted already never pays for importing the hub's client.
    from askwise.engines.embedded.download import cached

    return {
        name: path
        for name, crc in zip(FILES, model.checksums, strict=True)
        if (path := cached(model.repo, model.revision, name)) and checksum(path) == crc
    }


def _cached_folder(model: HubModel) -> Path | None:
    whole = _whole_files(model)
    return whole[FILES[0]].parent if len(whole) == len(FILES) else None


def _from_hub(model: HubModel) -> Path:
    download = _downloads.get(model)
    if download is None and (folder := _cached_folder(model)):
        return folder
    waits = waits_for_downloads.get()
    with _starting:
        if (download := download or _downloads.get(model)) is None:
            download = _downloads[model] = Future()
            download.set_running_or_notify_cancel()  # one who stops waiting cannot cancel it
            # Python waits for a pool's threads when it exits, but not for a daemon.
            threading.Thread(target=_download, args=(model, waits), daemon=True).start()
    if not waits:
        raise ModelComingError(model.repo, download)
    return download.result()


def _download(model: HubModel, with_bar: bool) -> None:
    from askwise.engines.embedded.download import download

    try:
        whole = _whole_files(model)
        download(model.repo, model.revision, [f for f in FILES if f not in whole], with_bar)
        if not (folder := _cached_folder(model)):
            raise DamagedDownloadError
        log.info("model_downloaded", model=model.repo)
    except Exception as error:  # The hub's client passes on the errors of several transports.
        log.warning("model_download_failed", model=model.repo, error=type(error).__name__)
        failure = ModelUnavailableError(
            f"Could not download {model.repo} from the model hub ({type(error).__name__}). Check "
            f"the connection and the free disk space. To work offline, run "
            f"`{model.command(Path('models', model.name))}` on another machine, copy the models "
            f"folder here and name it in ASKWISE_EMBEDDED_MODELS_DIR."
        )
        failure.__cause__ = error
        _downloads.pop(model).set_exception(failure)
    else:
        _downloads.pop(model).set_result(folder)


def checksum(path: Path) -> int | None:
    """Return the file's CRC-32, or None if it is unreadable. It is quick enough for every start."""
    crc = 0
    try:
        with path.open("rb") as file:
            while block := file.read(BLOCK):
                crc = zlib.crc32(block, crc)
    except OSError:
        return None
    return crc
