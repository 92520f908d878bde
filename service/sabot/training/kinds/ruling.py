"""Is this coup sound, and if not, what is wrong with it?"""

from functools import partial
from itertools import islice

from msgspec.structs import replace

from sabot.baccarat.coup import result_of
from sabot.baccarat.dealer.misdeal import Redeal, as_dealt
from sabot.baccarat.dealer.ruling import Scene, remedy
from sabot.baccarat.hand import is_natural, score, total
from sabot.baccarat.rules import PRESETS, Rules
from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.training.dealing import both_hands
from sabot.training.dice import Dice
from sabot.training.drill_kind import DrillKind, Question, Situation, listed_once, reader_of
from sabot.training.given import DRAWING_RULES
from sabot.training.marks import Mark, MarkReason, marked

# Each answer's weight. A third of the coups are sound.
_WEIGHTS = {"sound": 3, "card_too_many": 2, "card_too_few": 2, "wrong_hand": 2}
_OTHER_WORDS = {
    **dict.fromkeys(("none", "nothing", "ok", "correct", "right", "fine"), "sound"),
    **dict.fromkeys(("too_many", "extra_card", "overdraw"), "card_too_many"),
    **dict.fromkeys(("too_few", "missed_draw", "missing_card"), "card_too_few"),
}


def _faults(player: Cards, banker: Cards) -> list[str]:
    again = Redeal.of(as_dealt(player, banker))
    return [each.code for each in (*again.misplaced(), *again.missing())] or ["sound"]


def _is_tricky(player: int, banker: int) -> bool:
    """Whether a natural faces a hand that would have drawn, or Banker's draw depends on Player's."""
    return min(player, banker) <= 5 if is_natural(max(player, banker)) else 3 <= banker <= 6


def _pose(answer: str, dice: Dice, hard: bool) -> Question:
    """Each hand gets a third card or none by chance, until that makes the one fault that is wanted."""
    while True:
        player, banker = (tuple(islice(dice.cards(), dice.pick((2, 3)))) for _ in range(2))
        if hard and not _is_tricky(total(player[:2]), total(banker[:2])):
            continue
        if _faults(player, banker) == [answer]:
            return Question(player=player, banker=banker)


def _mark(question: Question, given: str | None, rules: Rules) -> Mark:
    found = remedy(Scene(question.player, question.banker), rules.remedies)
    right = _faults(question.player, question.banker)
    if found.irregularities:
        faults = Message.joined(each.text for each in found.irregularities)
        reason = MarkReason("misdealt", faults, irregularities=found.irregularities)
    else:
        steps = tuple(step.reason for step in Redeal.of(as_dealt(found.player, found.banker)).coup().steps)
        reason = MarkReason("sound", steps[0].text + steps[1].text, steps=steps)
    reason = replace(reason, text=reason.text + found.reason.text, remedy=found.reason)
    if found.next == "none" and not found.void:
        reason = reason.adding(result_of(score(found.player), score(found.banker)))
    mistake = "wrong_fault" if found.irregularities else "sound_coup_stopped"
    if given == "sound":
        mistake = "misdeal_missed"
    return marked(right[0], None if given in right else mistake, reason, f"ruling_{right[0]}")


KIND = DrillKind(
    name="ruling",
    asks_about=["player", "banker"],
    topics=[f"ruling_{answer}" for answer in _WEIGHTS],
    codes=["sound", "misdealt"],
    mistakes=["misdeal_missed", "sound_coup_stopped", "wrong_fault"],
    situations=listed_once(
        lambda: (
            Situation(f"ruling_{answer}", weight, weight, partial(_pose, answer))
            for answer, weight in _WEIGHTS.items()
        )
    ),
    prompt=lambda question, _: both_hands(question) + Message("ask_ruling"),
    given=lambda *_: DRAWING_RULES,
    choices=list(_WEIGHTS),
    read=reader_of(_WEIGHTS, _OTHER_WORDS),
    mark=_mark,
    presets=PRESETS,
)
