"""What does the dealer call, once the first four cards are up?"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import get_args

from msgspec.structs import replace

from sabot.baccarat.coup import Call, progress
from sabot.baccarat.hand import is_natural, total
from sabot.baccarat.steps import DrawCode, banker_row, steps
from sabot.baccarat.tableau import player_draws
from sabot.core.errors import invalid
from sabot.core.messages import Message
from sabot.training.dealing import TOTAL_WEIGHTS, both_hands, pose_totals
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.given import DRAWING_RULES
from sabot.training.marks import Mark, MarkReason, marked


def _topic(player: int, banker: int) -> str:
    if is_natural(player) or is_natural(banker):
        return "call_natural"
    return "call_player_draws" if player_draws(player) else "call_player_stands"


def _situations() -> Iterator[Situation]:
    for player, banker in product(range(10), repeat=2):
        natural_against_low = is_natural(max(player, banker)) and min(player, banker) <= 5
        hard = natural_against_low + 8 * (player in (5, 6) and banker in (2, 3, 5, 6, 7))
        common = TOTAL_WEIGHTS[player] * TOTAL_WEIGHTS[banker]
        yield Situation(_topic(player, banker), common, hard, partial(pose_totals, player, banker, None))


def _mark(question: Question, given: str | None, _: object) -> Mark:
    player, banker = question.player, question.banker
    state = progress(player, banker)
    if state.call is None:
        raise invalid(Message("nothing_to_call"))
    first, *others = reasons = tuple(step.reason for step in steps(player, banker))
    if state.next == "player":
        reason = MarkReason.of(state.reason.code, banker_row(state.banker.total), steps=reasons)
        reason = replace(reason, text=first.text + reason.text)
    else:
        reason = MarkReason(state.reason.code, first.text + others[0].text, steps=reasons)
    topic = _topic(total(player[:2]), total(banker[:2]))
    return marked(state.call, None if given == state.call else "wrong_call", reason, topic)


KIND = DrillKind(
    name="call",
    asks_about=["player", "banker"],
    topics=["call_natural", "call_player_draws", "call_player_stands"],
    codes=get_args(DrawCode),
    mistakes=["wrong_call"],
    situations=listed_once(_situations),
    prompt=lambda question, _: both_hands(question) + Message("ask_call"),
    given=lambda *_: DRAWING_RULES,
    choices=list(Call),
    read=reader_of(Call),
    mark=_mark,
)
