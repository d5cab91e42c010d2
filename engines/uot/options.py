"""Settings of the planner, and of how language models take part in choosing questions."""

from typing import Literal

from pydantic import BaseModel, Field

from askwise.engines.embedded.options import EmbeddedOptions


class QuestionOptions(BaseModel):
    question_depth: int = Field(
        default=2, ge=1, le=4, description="How many questions ahead the planner looks."
    )
    question_width: int = Field(
        default=3, ge=1, le=6, description="How many questions it tries at each point ahead."
    )
    question_lambda: float = Field(
        default=0.0,
        ge=0,
        allow_inf_nan=False,
        description="λ in the reward, which favours even splits. 0 leaves the term out.",
    )
    wrong_guess_price: float = Field(
        default=2.0,
        ge=0,
        allow_inf_nan=False,
        description="What a wrong guess or a useless fix costs, in turns, beyond its own turn.",
    )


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
