"""Writes imported knowledge as YAML packs."""

from pathlib import Path
from urllib.parse import urljoin

from askwise.engines.errors import AskwiseError
from askwise.engines.packs.document import walk
from askwise.engines.packs.files import write_atomically
from askwise.engines.packs.load import Reading
from askwise.engines.packs.write import document_yaml


def resolve_links(reading: Reading, base_url: str) -> None:
    """Point each page's relative link at the wiki that it was exported from."""
    for file in reading.files:
        for _, entry in walk(file.document.possibilities):
            if entry.link and "://" not in entry.link:
                entry.link = urljoin(f"{base_url.rstrip('/')}/", f"./{entry.link.lstrip('/')}")


def write_documents(reading: Reading, out: Path, *, replace: bool) -> None:
    """A file for a file, and a folder with a file per topic for a folder."""
    targets = {
        out / f"{file.topic}.yaml" if file.source.in_folder else out: file for file in reading.files
    }
    if not replace and (taken := next((path for path in targets if path.exists()), None)):
        raise AskwiseError(f"{taken} exists. Name another place with --output, or add --force.")
    for path, file in targets.items():
        write_atomically(path, document_yaml(file.document).encode())
