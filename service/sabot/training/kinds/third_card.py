"""Who gets the next card?"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import get_args

from msgspec.structs import asdict

from sabot.baccarat.coup import Next, progress
from sabot.baccarat.hand import is_natural, total
from sabot.baccarat.steps import DrawCode
from sabot.baccarat.tableau import player_draws
from sabot.core.messages import Message
from sabot.training.dealing import TOTAL_WEIGHTS, VALUE_WEIGHTS, both_hands, is_boundary, pose_totals
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.given import DRAWING_RULES
from sabot.training.marks import Mark, MarkReason, marked

_BANKER_ROWS = {points: f"banker_{points}" if points > 2 else "banker_0_to_2" for points in range(8)}


def _topic(player: int, banker: int, player_has_third: bool) -> str:
    if is_natural(player) or is_natural(banker):
        return "natural"
    if player_has_third:
        return _BANKER_ROWS[banker]
    return "player_draws" if player_draws(player) else "player_stood"


def _situations() -> Iterator[Situation]:
    """The hard weights are chosen so that the draws add up to 300, and so do the stands."""
    for player, banker in product(range(10), repeat=2):
        common, topic = TOTAL_WEIGHTS[player] * TOTAL_WEIGHTS[banker], _topic(player, banker, False)
        traps = {"natural": 3 * (min(player, banker) <= 5), "player_draws": 6 * (player == 5)}
        hard = traps.get(topic, 30 * (banker in (5, 6)))
        yield Situation(topic, 13 * common, hard, partial(pose_totals, player, banker, None))
        for third in range(10) if topic == "player_draws" else ():
            pose, hard = partial(pose_totals, player, banker, third), 4 * is_boundary(banker, third)
            yield Situation(_BANKER_ROWS[banker], VALUE_WEIGHTS[third] * common, hard, pose)


def _mark(question: Question, given: str | None, _: object) -> Mark:
    player, banker = question.player, question.banker
    state = progress(player, banker)
    mistake = "banker_before_player" if given == "banker" else "player_served_wrongly"
    if "none" in (given, state.next):
        mistake = "stood_wrongly" if given == "none" else "drew_wrongly"
    topic = _topic(total(player[:2]), total(banker[:2]), player_has_third=len(player) > 2)
    return marked(
        state.next, None if given == state.next else mistake, MarkReason(**asdict(state.reason)), topic
    )


KIND = DrillKind(
    name="third_card",
    asks_about=["player", "banker"],
    topics=["natural", "player_draws", "player_stood", *dict.fromkeys(_BANKER_ROWS.values())],
    codes=get_args(DrawCode),
    mistakes=["drew_wrongly", "stood_wrongly", "banker_before_player", "player_served_wrongly"],
    situations=listed_once(_situations),
    prompt=lambda question, _: both_hands(question) + Message("ask_next_card"),
    given=lambda *_: DRAWING_RULES,
    choices=get_args(Next),
    read=reader_of(
        get_args(Next),
        {"p": "player", "b": "banker"} | dict.fromkeys(("nobody", "no_one", "neither"), "none"),
    ),
    mark=_mark,
)
