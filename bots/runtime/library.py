"""The packs of a running bot. Each is loaded when first needed, and again when it is edited."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Self

from askwise.bots.settings import Settings
from askwise.engines.packs.load import GAME_PACK, SUPPORT_PACK, PackWatcher
from askwise.engines.packs.merge import merge
from askwise.engines.packs.pack import Pack

if TYPE_CHECKING:
    from askwise.engines.reading.judge import SentenceJudge
    from askwise.engines.reading.openings import OpeningReader
    from askwise.engines.reading.words import Words


class PackLibrary:
    def __init__(self, settings: Settings, games: Sequence[Path], support: Sequence[Path]) -> None:
        self._settings = settings
        self._games = games
        self._support = support
        given = dict.fromkeys([*games, *support])
        self._own = [path for path in given if path not in (GAME_PACK, SUPPORT_PACK)]
        self._watchers: dict[Path, PackWatcher] = {}
        self._loading = Lock()
        self._embedding = Lock()
        # Packs compare by identity, so these two are made again only after an edit.
        # Each language has a reader of its own.
        self._merged = lru_cache(maxsize=1)(merge)
        self._reader = lru_cache(maxsize=1)(lambda pack: cache(partial(self._new_reader, pack)))

    @classmethod
    def for_server(cls, settings: Settings) -> Self:
        general = [SUPPORT_PACK] if settings.general_advice else []
        return cls(settings, [*settings.game_packs, GAME_PACK], [*settings.support_packs, *general])

    def _pack(self, path: Path) -> Pack:
        if path not in self._watchers:  # a pack that is loaded never waits for one that is not
            with self._loading:
                if path not in self._watchers:
                    self._watchers[path] = PackWatcher(path)
        return self._watchers[path].pack

    def check(self) -> None:
        """Load the operator's own packs, so that a broken one stops the start."""
        for path in self._own:
            self._pack(path)

    def refresh(self) -> None:
        """Pick up edits to the operator's own packs."""
        for path in self._own:
            self._watchers[path].poll()

    def games(self) -> Mapping[str, Pack]:
        """Return the game packs by name. Of two with one name, the first counts."""
        packs: dict[str, Pack] = {}
        for pack in map(self._pack, self._games):
            packs.setdefault(pack.name, pack)
        return packs

    def support(self) -> Pack:
        return self._merged(tuple(map(self._pack, self._support)))

    def general_topics(self) -> frozenset[str]:
        """The topics of `support` that are the built-in advice, and not the team's own."""
        if SUPPORT_PACK not in self._support[-1:]:
            return frozenset()
        count = len(self._pack(SUPPORT_PACK).topics)
        return frozenset(topic.id for topic in self.support().topics[-count:])

    def openings(self, words: Words) -> OpeningReader:
        with self._embedding:  # cases that open together wait for one reader, not one each
            return self._reader(self.support())(words)

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        from askwise.engines.embedded.encoder import SentenceEncoder

        vectors = SentenceEncoder(self._settings).embed([text, *others])
        return [float(cosine) for cosine in vectors[1:] @ vectors[0]]

    def _new_reader(self, pack: Pack, words: Words) -> OpeningReader:
        from askwise.engines.embedded.encoder import SentenceEncoder
        from askwise.engines.reading.openings import OpeningReader

        encoder = SentenceEncoder(self._settings)
        return OpeningReader(pack, encoder, words, self.judge(), general=self.general_topics())

    def judge(self) -> SentenceJudge:
        return self._judge

    @cached_property
    def _judge(self) -> SentenceJudge:
        from askwise.engines.reading.judge import SentenceJudge

        return SentenceJudge(self._settings)
