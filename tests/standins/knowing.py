"""A script for the model stand-ins that answers question prompts from a hidden table.

It is as careless with lists as real models are measured to be: it drops items from 19% of lists
of 11 to 40 and from 92% of longer ones, and now and then renames or repeats one. It picks its
questions greedily, and sees only what the request tells it.
"""

import json
from random import Random

import numpy as np

from askwise.engines.uot.moves import LEANING

DROPPED = 0.1  # of the items of a list that loses any
SLIP = 0.07  # how often it expects a person to disagree with it


class Knowing:
    def __init__(self, pack, *, careless=True):
        self.names = [each.name for each in pack.possibilities]
        self.texts = [each.text for each in pack.questions]
        self.cells = np.nan_to_num(pack.table, nan=0.5)
        self.yeses = (self.cells > 0.5).astype(float)
        self.clarity = np.abs(2 * self.cells - 1)
        self.careless = careless

    def __call__(self, call):
        return self.write(call.shape, call.user)

    def write(self, shape, material):
        """The reply of the named shape to a prompt's JSON, or None if it knows no such shape."""
        write = getattr(self, f"write_{shape.lower()}", None)
        return write and write(json.loads(material), Random(material))

    def listed(self, items, dice):
        items = list(items)
        risk = 0.92 if len(items) > 40 else 0.19 if len(items) > 10 else 0
        if self.careless and dice.random() < risk:
            for _ in range(max(1, round(DROPPED * len(items)))):
                items.pop(dice.randrange(len(items)))
            items.append(dice.choice(items))
        return items

    def fit(self, conversation):
        """How well each thing fits, as shares. An entry is (question or guess, answer)."""
        weights = np.ones(len(self.names))
        for text, answer in conversation:
            if text in self.texts:
                yes = SLIP + (1 - 2 * SLIP) * self.cells[:, self.texts.index(text)]
                weights *= LEANING[answer] * yes + (1 - LEANING[answer]) * (1 - yes)
            elif text in self.names:
                weights[self.names.index(text)] = 0
        return weights / (weights.sum() or 1)

    def likeliest(self, weights, count, dice, but=()):
        order = sorted(range(len(weights)), key=lambda row: -weights[row] * (1 + dice.random()))
        return [row for row in order if weights[row] and row not in but][:count]

    def dividing(self, weights, count, but, after=()):
        """Columns that split well together: each is chosen within the cells of those before."""
        groups, chosen = np.zeros(len(weights), int), []
        barred = [self.texts.index(text) for text in but if text in self.texts]
        for text in after:
            groups = 2 * groups + (self.cells[:, self.texts.index(text)] > 0.5)
        clear, overall = weights @ self.clarity, weights @ self.yeses
        for _ in range(min(count, len(self.texts) - len(barred))):
            shares = weights * (groups == np.unique(groups)[:, None])  # [group, thing]
            yes, whole = shares @ self.yeses, shares.sum(axis=1, keepdims=True)
            merit = (yes * (whole - yes) / np.where(whole, whole, 1)).sum(axis=0)
            merit = (merit + 0.3 * overall * (1 - overall)) * clear
            merit[barred + chosen] = -1
            chosen.append(int(merit.argmax()))
            groups = 2 * groups + (self.cells[:, chosen[-1]] > 0.5)
        return chosen

    def write_sheet(self, asked, dice):
        answered = [(each["text"], each["answer"]) for each in asked["answered"]]
        weights = self.fit([*answered, *((name, "no") for name in asked["ruled_out"])])
        leaders = {
            self.row(x["name"]): x["id"] for x in asked["leaders"] if self.row(x["name"]) >= 0
        }
        new = self.likeliest(weights, asked["wanted_candidates"], dice, leaders)
        given = [*asked["answered"], *asked["upcoming"]]
        coming = [each["text"] for each in asked["upcoming"] if each["text"] in self.texts]
        count, first = asked["wanted_questions"], asked["first_new_question"]
        columns = self.dividing(weights, count, [each["text"] for each in given], coming[:2])
        questions = [{"id": n, "text": self.texts[c]} for n, c in enumerate(columns, first)]
        rows = [
            self.answers(row, leaders.get(row, 0), [*given, *questions], dice)
            for row in [*leaders, *new]
        ]
        return {
            "shortlist": self.listed((self.names[row] for row in new), dice),
            "questions": questions,
            "rows": self.listed(rows, dice),
            "coverage": round(100 * weights[[*leaders, *new]].sum()),
        }

    def write_fixsheet(self, asked, dice):
        sheet = self.write_sheet(asked, dice)
        sheet["rows"] = [row | {"steps": [f"See to {row['name']}."]} for row in sheet["rows"]]
        return sheet

    def row(self, name):
        name = name.removeprefix("The ")
        return self.names.index(name) if name in self.names else -1

    def answers(self, row, number, questions, dice):
        said = {"yes": [], "no": []}
        for question in (each for each in questions if each["text"] in self.texts):
            cell = self.cells[row, self.texts.index(question["text"])]
            side = "yes" if cell > 0.6 else "no" if cell < 0.4 else None
            if side and side != question.get("answer"):
                said[side].append(question["id"])
        renamed = self.careless and number and dice.random() < 0.05
        name = f"The {self.names[row]}" if renamed else self.names[row]
        return {"id": number, "name": name, **{k: self.listed(v, dice) for k, v in said.items()}}

    def heard(self, asked):
        return [(x.get("question") or x["guess"], x["answer"]) for x in asked["conversation"]]

    def write_candidates(self, asked, dice):
        rows = self.likeliest(self.fit(self.heard(asked)), asked["wanted"], dice)
        return {"candidates": [self.names[row] for row in rows]}

    def write_splits(self, asked, dice):
        rows = {
            x["id"]: self.row(x["name"]) for x in asked["candidates"] if self.row(x["name"]) >= 0
        }
        weights = np.bincount(list(rows.values()), minlength=len(self.names)) / max(len(rows), 1)
        before, splits = [text for text, _ in self.heard(asked)], []
        for _ in range(asked["wanted"]):
            for column in self.dividing(weights, 1, before):
                before.append(self.texts[column])
                yes = [number for number, row in rows.items() if self.cells[row, column] > 0.5]
                no = [number for number in rows if number not in yes]
                sides = {"yes": self.listed(yes, dice), "no": self.listed(no, dice)}
                splits.append({"question": self.texts[column], **sides})
        return {"splits": splits}

    def write_nextmove(self, asked, dice):
        heard = self.heard(asked)
        weights = self.fit(heard)
        before = [*(text for text, _ in heard), *asked.get("line", [])]
        columns = self.dividing(weights, 1, before)
        if weights.max() > 0.5 or asked["turns_left"] < 3 or not columns:
            return {"kind": "guess", "text": self.names[int(weights.argmax())]}
        return {"kind": "question", "text": self.texts[columns[0]]}

    def write_explainedmove(self, asked, dice):
        return {"explanation": "Halve what is left.", "move": self.write_nextmove(asked, dice)}

    def write_moves(self, asked, dice):
        return {"moves": [self.write_nextmove(asked, dice)]}

    def write_playeranswer(self, asked, dice):
        if asked.get("question") not in self.texts:
            return {"answer": "no"}
        cell = self.cells[self.row(asked["truth"]), self.texts.index(asked["question"])]
        return {"answer": "yes" if cell > 0.5 else "no"}


def zoo(folder, things=60, questions=40):
    """Write a random table to be a model's hidden knowledge, and return its path."""
    cells = np.random.default_rng(2).integers(0, 2, (things, questions))
    rows = [",".join([f"beast {n}", *map(str, row)]) for n, row in enumerate(cells)]
    header = ",".join(["name", *(f"Is it of kind {n}?" for n in range(questions))])
    path = folder / "zoo.csv"
    path.write_text("\n".join([header, *rows]))
    return path
