"""A provider is one module. Settings are gathered on import, so these run in a new process."""

import subprocess
import sys

PARROT = """
from pydantic import BaseModel

from askwise.engines.models.base import Price
from askwise.engines.models.hosted import HostedModel, Reply
from askwise.engines.models.providers import Key, Provider


class ParrotOptions(BaseModel):
    parrot_api_key: Key = None
    parrot_word: str = "hello"


class Parrot(HostedModel):
    def __init__(self, seat, options):
        super().__init__(seat)
        self._word = options.parrot_word

    async def _send(self, prompt, shape):
        return Reply(shape(word=self._word).model_dump_json(), 1_000_000, 0)

    async def close(self):
        pass


PROVIDER = Provider("parrot", ParrotOptions, {"grey": Price(3, 4)}, Parrot)
"""

ASK = """
import asyncio, sys

from askwise.engines.models import providers

providers.__path__.append(sys.argv[1])

from pydantic import create_model

from askwise import Settings, line_up
from askwise.engines.models.base import Prompt

[model] = line_up(Settings())
said = asyncio.run(model.ask(Prompt("", ""), create_model("Said", word=str)))
print(model.name, said.value.word, said.usage.dollars, {"openai", "anthropic"} & set(sys.modules))
"""


def python(*arguments):
    return subprocess.check_output([sys.executable, "-c", *arguments], text=True).strip()


def test_one_module_brings_its_settings_models_and_prices(tmp_path, monkeypatch):
    (tmp_path / "parrot.py").write_text(PARROT)
    monkeypatch.setenv("ASKWISE_PARROT_API_KEY", "seed")
    monkeypatch.setenv("ASKWISE_PARROT_WORD", "cracker")
    assert python(ASK, tmp_path) == "parrot:grey cracker 3.0 set()"


def test_settings_and_verdicts_import_nothing_heavy():
    code = (
        "import sys, askwise.engines.models.line_up, askwise.engines.negotiation.verdict;"
        "print({'openai', 'anthropic', 'numpy'} & set(sys.modules))"
    )
    assert python(code) == "set()"
