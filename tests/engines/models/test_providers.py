"""A provider comes from another package. Settings are gathered on import, so in a new process."""

import subprocess
import sys
from pathlib import Path

import pytest

PARROT = """
from pydantic import BaseModel

from askwise.engines.models.base import Price
from askwise.engines.models.hosted import HostedModel, ProviderResponse
from askwise.engines.models.providers import Key, Provider


class ParrotOptions(BaseModel):
    parrot_api_key: Key = None
    parrot_word: str = "hello"


class Parrot(HostedModel):
    def __init__(self, seat, options):
        super().__init__(seat)
        self._word = options.parrot_word

    async def _send(self, prompt, shape):
        return ProviderResponse(shape(word=self._word).model_dump_json(), 1_000_000, 0)

    async def close(self):
        pass


PROVIDER = Provider("parrot", ParrotOptions, {"grey": Price(3, 4)}, Parrot)
"""

ASK = """
import asyncio, sys

from pydantic import create_model

from askwise import Settings, line_up
from askwise.engines.models.base import Prompt

[model] = line_up(Settings())
said = asyncio.run(model.ask(Prompt("", ""), create_model("Said", word=str)))
print(model.name, said.value.word, said.usage.dollars, {"openai", "anthropic"} & set(sys.modules))
"""


def python(*arguments):
    return subprocess.check_output([sys.executable, "-c", *arguments], text=True).strip()


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(source):
        (tmp_path / "parrot.py").write_text(source)
        (about := tmp_path / "parrot-1.dist-info").mkdir()
        (about / "METADATA").write_text("Metadata-Version: 2.1\nName: parrot\nVersion: 1\n")
        (about / "entry_points.txt").write_text("[askwise.providers]\nparrot = parrot:PROVIDER\n")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return install


def test_a_package_brings_its_settings_models_and_prices(install, monkeypatch):
    install(PARROT)
    monkeypatch.setenv("ASKWISE_PARROT_API_KEY", "seed")
    monkeypatch.setenv("ASKWISE_PARROT_WORD", "cracker")
    assert python(ASK) == "parrot:grey cracker 3.0 set()"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (PARROT.replace('Provider("parrot"', 'Provider("openai"'), "are called openai"),
        ("import missing_sdk", "parrot:PROVIDER cannot be loaded"),
        ("PROVIDER = 1", "parrot:PROVIDER is no Provider"),
    ],
    ids=["taken name", "failed import", "wrong type"],
)
def test_a_faulty_provider_is_named(install, source, cause):
    install(source)
    command = [Path(sys.executable).with_name("askwise"), "sentiment", "hello"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_settings_and_verdicts_import_nothing_heavy():
    code = (
        "import sys, askwise.engines.models.line_up, askwise.engines.negotiation.verdict;"
        "print({'openai', 'anthropic', 'numpy'} & set(sys.modules))"
    )
    assert python(code) == "set()"
