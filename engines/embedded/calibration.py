"""The factors that turn the classifiers' scores into chances that can be taken at their word."""

from pathlib import Path

from pydantic import BaseModel

FILE = "calibration.json"


class Calibration(BaseModel, frozen=True):
    """Factors by classifier, fitted on held-out messages."""

    alone: dict[str, float]
    """For a classifier's own confidence."""

    together: dict[str, float]
    """For the sum of the first two's scores, which gives a verdict its confidence."""

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        return cls.model_validate_json((folder / FILE).read_bytes())

    def save(self, folder: Path) -> None:
        (folder / FILE).write_text(self.model_dump_json(indent=2) + "\n")

    def credit(self, name: str) -> float:
        """How much of a classifier's evidence still counts once the other's is known."""
        return self.together[name] / self.alone[name]
