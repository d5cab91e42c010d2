"""Defines the sentiment engine's settings."""

from pydantic import Field, FilePath

from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.models.options import ModelOptions


class NegotiationOptions(ModelOptions, EmbeddedOptions):
    turn_limit: int = Field(
        default=4, ge=2, le=12, description="Turns in one negotiation, counting both sides."
    )
    demonstration_count: int = Field(
        default=4,
        ge=0,
        le=16,
        description="K: the nearest labelled examples that a model is shown.",
    )
    demonstration_file: FilePath | None = Field(
        default=None,
        description="Labelled examples to use in place of the built-in ones: a line each, with "
        "the label, a tab and the text.",
    )
    wait_for_reasoning: bool = Field(
        default=False,
        description="Write each demonstration's reasoning before it is first shown, as the paper "
        "does. By default it is written between labels, so that no label waits for it.",
    )
