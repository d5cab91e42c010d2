"""Runs a pack's build with the bot's own language model, daily budget and masking of secrets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from askwise.bots.cli.resources import open_models
from askwise.bots.settings import load_settings
from askwise.dialogue.masking import mask
from askwise.engines.authoring.build import BuildReport, build_pack
from askwise.engines.authoring.material import Material
from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import Usage
from askwise.engines.models.budget import Metered


async def build_draft(materials: Sequence[Material], output: Path) -> tuple[BuildReport, Usage]:
    settings = load_settings()
    if not settings.language_models:
        raise AskwiseError(
            "`pack build` needs a language model: set ASKWISE_OPENAI_API_KEY or "
            "ASKWISE_ANTHROPIC_API_KEY. `askwise pack import` needs none."
        )
    masked = [replace(material, text=mask(material.text)) for material in materials]
    async with open_models(settings) as (models, _):
        model = Metered(models[0])
        return await build_pack(masked, output, model), model.usage
