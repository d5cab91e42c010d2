"""Finds a pretrained model's files: in the user's folder, in the hub's cache, or on the hub."""

from dataclasses import dataclass
from pathlib import Path

from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

FILES = ("config.json", "tokenizer.json", "model.safetensors")


class ModelUnavailableError(AskwiseError):
    """An embedded model cannot be downloaded, read or converted."""


@dataclass(frozen=True)
class HubModel:
    repo: str
    revision: str

    @property
    def name(self) -> str:
        return self.repo.partition("/")[2]


MINILM = HubModel(
    "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
)
E5_SMALL = HubModel("intfloat/e5-small-v2", "ffb93f3bd4047442299a41ebb6fa998a38507c52")


def fetch(model: HubModel, models_dir: Path | None = None) -> Path:
    """Return the folder that holds the model's `FILES`.

    With `models_dir` the hub is never asked. Without it, a file is downloaded once, with a
    progress bar on standard error, and after that no request is made.
    """
    if models_dir is None:
        return _download(model)
    folder = models_dir.expanduser() / model.name
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise ModelUnavailableError(
            f"{folder} lacks {', '.join(missing)}. Fetch the model with: {_command(model, folder)}"
        )
    return folder


def _download(model: HubModel) -> Path:
    # A process whose models are converted already never pays for this import.
    from huggingface_hub import HfApi, hf_hub_download, try_to_load_from_cache

    try:
        kept = (try_to_load_from_cache(model.repo, name, revision=model.revision) for name in FILES)
        if not all(kept):
            # With no network this fails at once, where a download would retry for half a minute.
            HfApi().model_info(model.repo, timeout=30)
            log.warning("downloading_model_on_first_use", model=model.repo)
        paths = [hf_hub_download(model.repo, name, revision=model.revision) for name in FILES]
    except Exception as error:  # The hub's client passes on the errors of several transports.
        log.warning("model_download_failed", model=model.repo, error=type(error).__name__)
        raise ModelUnavailableError(
            f"Could not download {model.repo} from the model hub ({type(error).__name__}). Check "
            f"the connection and the free disk space. To work offline, run "
            f"`{_command(model, Path('models', model.name))}` on another machine, copy the models "
            f"folder here and name it in ASKWISE_EMBEDDED_MODELS_DIR."
        ) from error
    return Path(paths[0]).parent


def _command(model: HubModel, folder: Path) -> str:
    return (
        f"hf download {model.repo} {' '.join(FILES)} --revision {model.revision} "
        f"--local-dir {folder}"
    )
