"""The planner's settings."""

from pydantic import BaseModel, Field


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
