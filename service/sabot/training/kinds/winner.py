"""Who wins this coup?"""

from functools import partial

from sabot.baccarat.coup import Coup, result_of
from sabot.baccarat.hand import INITIALS, Winner
from sabot.core.messages import Message
from sabot.training.dealing import both_hands, deal_until
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.given import CARD_VALUES
from sabot.training.marks import Mark, MarkReason, marked

# Each topic's weight in real play, and in a hard drill.
_WEIGHTS = {"winner_tie": (1, 3), "winner_by_one": (2, 6), "winner_clear": (7, 1)}


def _topic(coup: Coup) -> str:
    if coup.winner is Winner.TIE:
        return "winner_tie"
    return "winner_by_one" if abs(coup.player.total - coup.banker.total) == 1 else "winner_clear"


def _pose(topic: str, dice: Dice, hard: bool) -> Question:
    coup = deal_until(dice, lambda coup: _topic(coup) == topic and (coup.size > 4 or not hard))
    return Question(player=coup.player.cards, banker=coup.banker.cards)


def _mark(question: Question, given: str | None, _: object) -> Mark:
    coup = Coup.checked(question.player, question.banker)
    reason = MarkReason.of("higher_total", result_of(coup.player, coup.banker))
    return marked(coup.winner, None if given == coup.winner else "wrong_winner", reason, _topic(coup))


KIND = DrillKind(
    name="winner",
    asks_about=["player", "banker"],
    topics=list(_WEIGHTS),
    codes=["higher_total"],
    mistakes=["wrong_winner"],
    situations=listed_once(
        lambda: (Situation(topic, *weights, partial(_pose, topic)) for topic, weights in _WEIGHTS.items())
    ),
    prompt=lambda question, _: both_hands(question) + Message("ask_winner"),
    given=lambda *_: [CARD_VALUES],
    choices=list(Winner),
    read=reader_of(Winner, INITIALS | {"draw": Winner.TIE}),
    mark=_mark,
)
