"""The names that results may hold where the games or the drills declare them, gathered for the spec."""

from collections.abc import Iterable
from typing import Any

from sabot.api.tokens.kinds import GAMES
from sabot.baccarat.verification import COUP_MISMATCHES
from sabot.core.shoe.verification import SEED_MISMATCHES, USUAL_SLIPS
from sabot.core.table.protocol import Game
from sabot.core.table.replay import REPLAY_MISMATCHES
from sabot.core.table.words import EVENT_CODES, EVENT_TYPES
from sabot.training.kinds import KINDS
from sabot.training.marking import UNANSWERED

_MOVES = [move for game in GAMES for move in game.moves]
_DRILLS = KINDS.values()

Vocabularies = dict[str, tuple[str, Iterable[str]]]  # by name, a description and the words

VOCABULARIES: Vocabularies = {
    "ActionType": ("A kind of move at a table.", _MOVES),
    "Role": (
        "A hand's place in the game, or what a stake is on.",
        [role for game in GAMES for role in game.roles],
    ),
    "TableReasonCode": (
        "A rule of a table game.",
        [*EVENT_CODES, *(code for game in GAMES for code in game.codes)],
    ),
    "MismatchCode": (
        "What differs from a shoe's seeds.",
        [*SEED_MISMATCHES, *USUAL_SLIPS, *COUP_MISMATCHES, *REPLAY_MISMATCHES],
    ),
    "Kind": ("A kind of drill.", KINDS),
    "Topic": ("What a question tests.", [topic for kind in _DRILLS for topic in kind.topics]),
    "Mistake": ("A likely slip.", [*UNANSWERED, *(mistake for kind in _DRILLS for mistake in kind.mistakes)]),
    "MarkReasonCode": ("A rule that decides an answer.", [code for kind in _DRILLS for code in kind.codes]),
}


def own_vocabularies(game: Game[Any]) -> Vocabularies:
    """Those that each table game has for itself, in place of any above."""
    return {
        "ActionType": ("A kind of move.", game.moves),
        "EventType": ("An action, or something that the rules did.", [*game.moves, *EVENT_TYPES]),
        "Phase": ("What the seat to act is being asked.", game.seen_phases),
    }
