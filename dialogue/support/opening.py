"""Reads what a user says about their problem, against the packs and what the desk has learned."""

import asyncio

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from askwise.dialogue.services import Services
from askwise.dialogue.support.desk import priors
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.turn import Bot
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.logs import log
from askwise.engines.packs.pack import Pack
from askwise.engines.reading.alarms import emergency
from askwise.engines.reading.openings import Opening

# The share of the prior that general advice has beside a team's own, when nothing was described.
GENERAL_SHARE = 0.1


class Start(BaseModel):
    """Where a case starts from. It is fixed for the case, so that undo gives the same moves."""

    opening: Opening = Opening()
    learned: dict[str, float] = {}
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


def read_opening(bot: Bot, text: str) -> Opening:
    """This blocks. With no text, it only makes sure that no turn has to load the packs."""
    if not bot.library.support().possibilities:
        return Opening(covered=False)
    return bot.library.openings(bot.texts.words).read(text) if text else Opening()


async def read_start(services: Services, desk: Desk, text: str) -> Start:
    bot = services.bot
    try:
        opening = await asyncio.to_thread(read_opening, bot, text)
    except ModelUnavailableError as error:
        log.warning("model_unavailable", cause=str(error))
        urgent = await asyncio.to_thread(emergency, text, bot.library.support(), bot.texts.words)
        return Start(opening=Opening(urgent=urgent), unread=True)
    return Start(opening=opening, learned=await priors.learned(services, desk))
