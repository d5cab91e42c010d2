"""Reads what a user says about their problem, against the packs and what the desk has learned."""

import asyncio

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from askwise.dialogue.core.jobs import Services
from askwise.dialogue.support.desk import outcomes
from askwise.dialogue.support.desk.desks import Desk
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.logs import log
from askwise.engines.packs.pack import Pack
from askwise.engines.reading.alarms import emergency
from askwise.engines.reading.openings import Opening
from askwise.engines.reading.people import wants_person
from askwise.engines.reading.replies import LONGEST_REPLY

# The share of the prior that general advice has beside a team's own, when nothing was described.
GENERAL_SHARE = 0.1


class Start(BaseModel):
    """The evidence that a case starts from. It stays fixed, so that undo gives the same moves."""

    opening: Opening = Opening()
    learned: dict[str, float] = {}
    wants_person: bool = False
    unread: bool = False  # no model could read it, so only an emergency may be known

    def weights(self, pack: Pack, general_topics: frozenset[str]) -> NDArray[np.float64]:
        weights = self.opening.weights(pack)
        if not self.opening.covered:
            weights = np.sqrt(weights)  # a doubtful reading counts for half
        for cause in self.learned.keys() & pack.rows.keys():
            weights[pack.rows[cause]] *= self.learned[cause]
        if general_topics and not self.opening.topics:
            general = np.array([cause.topic in general_topics for cause in pack.possibilities])
            masses = np.array([cause.prior for cause in pack.possibilities])
            if own := masses[~general].sum():
                weights[general] *= GENERAL_SHARE * own / masses[general].sum()
        return weights


def read_opening(services: Services, text: str) -> Opening:
    """Read a text against the packs. It blocks. With no text, it only loads the packs."""
    library = services.bot.library
    if not library.support().possibilities:
        return Opening(covered=False)
    return library.openings(services.language.words).read(text) if text else Opening()


async def read_start(services: Services, desk: Desk, text: str) -> Start:
    words, library = services.language.words, services.bot.library
    start = Start(wants_person=wants_person(words.parse(text[:LONGEST_REPLY]), words))
    try:
        start.opening = await asyncio.to_thread(read_opening, services, text)
        start.learned = await outcomes.learned(services, desk)
    except ModelUnavailableError as error:
        log.warning("model_unavailable", cause=str(error))
        urgent = await asyncio.to_thread(emergency, text, library.support(), words)
        start.opening, start.unread = Opening(urgent=urgent), True
    return start
