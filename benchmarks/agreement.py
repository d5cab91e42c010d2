"""How often the game's pack agrees with people: python -m benchmarks.agreement QUESTIONS_FOLDER

The folder holds nouns/ratings.csv, with one person's rating from 1 to 5 in each cell. A noun
counts if it is the name or an alias of one of the pack's things, and a question if SAME pairs it.
The pack says yes with `yes` or `probably`, and no with `no` or `probably_not`. A `maybe` takes no
side, so agreement is given both without those cells and with each as half right.

Improve the pack from the even rows only. The odd rows are held out, and give the figure to report.
"""

import argparse
import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.load import GAME_PACK, load_pack
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.open_set.names import Names

# Questions that ask the same thing, paired by wording alone. Near misses are left out, such as
# "Can you eat it?" against "Is it something people eat or drink?".
SAME = {
    "Is it an animal?": "animal",
    "Is it a body part?": "body",
    "Is it a building?": "building",
    "Is it a building part?": "buildpart",
    "Is it clothing?": "clothing",
    "Is it furniture?": "furniture",
    "Is it an insect?": "bug",
    "Is it manmade?": "manmade",
    "Is it a tool?": "tool",
    "Is it a vehicle?": "vehicle",
    "Is it a person?": "human",
    "Is it a fruit?": "fruit",
    "Is it made of metal?": "metal",
    "Is it made of plastic?": "plastic",
    "Is it made of wood?": "wood",
    "Is it shiny?": "shiny",
    "Can you see through it?": "clear",
    "Is it white?": "white",
    "Is it red?": "red",
    "Is it orange?": "orange",
    "Is it yellow?": "yellow",
    "Is it green?": "green",
    "Is it blue?": "blue",
    "Is it brown?": "brown",
    "Is it black?": "black",
    "Is it flat?": "flat",
    "Is it pointed / sharp?": "sharp",
    "Is it round?": "round",
    "Is it hairy?": "fur",
    "Is it soft?": "soft",
    "Is it heavy?": "heavy",
    "Can it stretch?": "stretch",
    "Is it fragile?": "fragile",
    "Does it have moving parts?": "moving",
    "Does it come in pairs?": "pair",
    "Does it live in groups?": "herd",
    "Is it part of something larger?": "part",
    "Does it open?": "opens",
    "Is it hollow?": "hollow",
    "Is it alive?": "alive",
    "Is it bigger than a loaf of bread?": "bread",
    "Is it bigger than a car?": "car",
    "Is it bigger than a house?": "house",
    "Does it have a tail?": "tail",
    "Does it have legs?": "legs",
    "Does it have four legs?": "four",
    "Does it have claws?": "claws",
    "Does it have hooves?": "hooves",
    "Does it have a face?": "face",
    "Does it have wings?": "wings",
    "Does it have seeds?": "seeds",
    "Does it have leaves?": "leaves",
    "Does it come from a plant?": "fromplant",
    "Does it have feathers?": "feathers",
    "Does it have writing on it?": "words",
    "Does it have wheels?": "wheels",
    "Does it make a sound?": "sound",
    "Is it fast?": "fast",
    "Can it fly?": "fly",
    "Is it wild?": "wild",
    "Is it a herbivore?": "grazes",
    "Is it a predator?": "hunts",
    "Is it a mammal?": "mammal",
    "Does it lay eggs?": "eggs",
    "Is it electronic?": "gadget",
    "Does it use electricity?": "electric",
    "Can you touch it?": "touch",
    "Can you hold it in one hand?": "hold",
    "Do you use it daily?": "daily",
    "Do you use it when cooking?": "cook",
    "Can you pick it up?": "lift",
    "Can you ride on/in it?": "ride",
    "Could you fit inside it?": "inside",
    "Do you wear it?": "wear",
    "Is it cold?": "cold",
    "Can you peel it?": "peel",
    "Do you drink from it?": "household/drinkfrom",
    "Does it go in your mouth?": "mouth",
    "Does it have a strong smell?": "smell",
    "Does it smell good?": "scent",
    "Is it usually inside?": "indoors",
    "Is it usually outside?": "outdoors",
    "Would you find it on a farm?": "farm",
    "Would you find it in a school?": "school",
    "Would you find it in a zoo?": "zoo",
    "Would you find it in an office?": "office",
    "Would you find in the bathroom?": "bathroom",
    "Would you find it in the forest?": "forest",
    "Would you find it in a garden?": "garden",
    "Would you find it in the sky?": "sky",
    "Is it dangerous?": "danger",
    "Can you buy it?": "shop",
}
MIDDLE = 3
CLARITIES = {"1 and 5": 2, "1-2 and 4-5": 1}  # how far from the middle a rating must be


@dataclass(frozen=True)
class Cells:
    """People's ratings and the pack's chances of yes, both as [noun, question in SAME]."""

    ratings: NDArray[np.float64]
    chances: NDArray[np.float64]

    def column(self, place: int) -> "Cells":
        return Cells(self.ratings[:, [place]], self.chances[:, [place]])

    def summary(self, clarity: int) -> str:
        clear = np.abs(self.ratings - MIDDLE) >= clarity
        people, pack = np.sign(self.ratings[clear] - MIDDLE), np.sign(self.chances[clear] - 0.5)
        agreed, sided = people == pack, pack != 0
        yeses, noes = agreed[sided & (people > 0)], agreed[sided & (people < 0)]
        return (
            f"{agreed.sum() / sided.sum():.1%} of {sided.sum()} cells, "
            f"{(agreed.sum() + (~sided).sum() / 2) / len(pack):.1%} with {(~sided).sum()} maybes; "
            f"people's yeses {yeses.sum()}/{len(yeses)}, noes {noes.sum()}/{len(noes)}"
        )


def matched(pack: Pack, nouns: list[dict[str, str]]) -> Cells:
    names, columns = Names(pack.possibilities), [pack.columns[id_] for id_ in SAME.values()]
    known = [(noun, row) for noun in nouns if (row := names.row(noun["name"])) is not None]
    return Cells(
        np.array([[float(noun[question]) for question in SAME] for noun, _ in known]),
        np.array([pack.table[row, columns] for _, row in known]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--questions", action="store_true", help="list them, for the even rows")
    arguments = parser.parse_args()
    with (arguments.folder / "nouns" / "ratings.csv").open(encoding="utf-8-sig") as file:
        nouns = list(csv.DictReader(file))
    pack = load_pack(GAME_PACK)
    for name, half in (("odd", nouns[0::2]), ("even", nouns[1::2])):
        cells = matched(pack, half)
        print(f"{name} rows: {len(cells.ratings)} of {len(half)} nouns, {len(SAME)} questions")
        for ratings, clarity in CLARITIES.items():
            print(f"  ratings {ratings}: {cells.summary(clarity)}")
    if arguments.questions:
        even = matched(pack, nouns[1::2])
        for place, question in enumerate(SAME):
            print(f"{question} {even.column(place).summary(CLARITIES['1 and 5'])}")


if __name__ == "__main__":
    main()
