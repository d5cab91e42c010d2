"""How often the alert about a drop in mood rings on steady traffic, and how soon after a real one.

python -m benchmarks.mood_alerts
"""

import numpy as np

from askwise.dialogue.core.events import DAY
from askwise.dialogue.sentiment.alerts import QUIET_SECONDS
from askwise.dialogue.sentiment.drops import RECENT, USUAL, has_dropped, last_group

MESSAGES_A_DAY = 200
GAP = DAY / MESSAGES_A_DAY
CHANNELS = {"calm": (0.10, 0.65, 0.25), "mixed": (0.25, 0.45, 0.30), "support": (0.45, 0.40, 0.15)}
AFTER_A_DROP = 100


def traffic(rng: np.random.Generator, shares: tuple[float, ...], n: int, echo: float) -> list[int]:
    """With chance `echo`, a message has the mood of the one before."""
    labels = rng.choice([-1, 0, 1], n, p=shares).tolist()
    for at in np.flatnonzero(rng.random(n) < echo):
        labels[at] = labels[at - 1]
    return labels


def alarms(rng: np.random.Generator, labels: list[int], start: int = 0) -> list[int]:
    history = [(label, str(rng.integers(12)), at * GAP) for at, label in enumerate(labels)]
    rung: list[int] = []
    looked_until = 0.0
    for at in range(start, len(labels)):
        window = history[max(0, at + 1 - RECENT - USUAL) : at + 1][::-1]
        first, last = last_group(window, 3)
        if first <= looked_until:
            continue
        looked_until = last
        rested = not rung or (at - rung[-1]) * GAP > QUIET_SECONDS
        if rested and has_dropped(window, 3):
            rung.append(at)
    return rung


def main() -> None:
    rng = np.random.default_rng(0)
    print("channel  moods    false alarms a year  +40 points negative: caught, median messages")
    for name, shares in CHANNELS.items():
        worse = (shares[0] + 0.4, *(s * (0.6 - shares[0]) / (1 - shares[0]) for s in shares[1:]))
        for moods, echo in (("random", 0.0), ("in runs", 0.3)):
            false = alarms(rng, traffic(rng, shares, 365 * MESSAGES_A_DAY, echo))
            drops = (
                traffic(rng, shares, USUAL, echo) + traffic(rng, worse, AFTER_A_DROP, echo)
                for _ in range(100)
            )
            delays = [rung[0] - USUAL for labels in drops if (rung := alarms(rng, labels, USUAL))]
            median = np.median(delays) if delays else np.nan
            print(f"{name:8} {moods:8} {len(false):19}  {len(delays):27}% {median:16.0f}")


if __name__ == "__main__":
    main()
