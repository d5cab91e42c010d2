"""How language models take part in choosing questions."""

from typing import Literal

from pydantic import Field

from askwise.engines.embedded.options import EmbeddedOptions


class OpenSetOptions(EmbeddedOptions):
    open_set: bool = Field(
        default=True,
        description="Lets a language model, if there is one, add possibilities and questions "
        "where no pack has the answer.",
    )
    question_method: Literal["askwise", "paper"] = Field(
        default="askwise",
        description="`paper` runs Uncertainty of Thoughts as published, at dozens of model calls "
        "a turn. It needs a language model.",
    )
