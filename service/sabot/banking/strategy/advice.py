"""Best play in chemin de fer and banque, from only what the player can see."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal

from msgspec import Struct

from sabot.baccarat.hand import VALUE, is_natural, total
from sabot.banking.choices import EITHER, Choice, Hands, Options, banker_options, has_natural, punter_options
from sabot.banking.rules import BankRules, Place
from sabot.banking.strategy.equilibrium import Equilibrium, solve, two_card_hands, value_counts
from sabot.core.cards import Cards
from sabot.core.messages import Message
from sabot.core.money import ratio
from sabot.core.table.words import Action, ActionValue, Advice, best_of


class Opponent(Struct, frozen=True):
    """A punters' hand, as the banker sees it."""

    face_up: Cards  # a natural, a third card or nothing
    share: float = 1  # of all the stakes


def shares_of(stakes: Iterable[tuple[Place, Decimal]], rules: BankRules) -> dict[Place, float]:
    """Each side's part of all the stakes."""
    staked = dict.fromkeys(rules.sides, 0.0)
    for on, amount in stakes:
        for side in on.sides:
            staked[side] += float(amount) / len(on.sides)
    return {side: amount / sum(staked.values()) for side, amount in staked.items()}


def advise_role(role: Place, hands: Hands, shares: Mapping[Place, float], rules: BankRules) -> Advice:
    """The best play of one hand. The banker sees only the sides' naturals and third cards."""
    if role is not Place.BANKER:
        return advise_punter(hands[role], rules, staked=bool(shares[role]))
    seen = (hands[side] if has_natural(hands[side]) else hands[side][2:] for side in shares)
    return advise_banker(hands[role], list(map(Opponent, seen, shares.values(), strict=True)), rules)


def advise_punter(cards: Cards, rules: BankRules, staked: bool = True) -> Advice:
    """What drawing and standing are worth to a punters' hand."""
    solved, points = _solved(rules), total(cards)
    allowed = punter_options(points, staked)
    values = {choice: float(solved.line_values[points, choice]) for choice in allowed}
    assumes = _shoe(rules) + Message("assumes_punter")
    return best_of(_mixed(allowed, values, float(solved.punter_draws_on_5)), assumes)


def advise_banker(cards: Cards, opponents: Sequence[Opponent], rules: BankRules) -> Advice:
    """What drawing and standing are worth to the banker, over every deal that fits what he has seen."""
    solved, points = _solved(rules), total(cards)
    shoe = value_counts(rules.decks)
    for card in cards + tuple(card for opponent in opponents for card in opponent.face_up):
        shoe[VALUE[card]] = max(shoe[VALUE[card]] - 1, 0)
    # The weight of each set of punters' totals, by the value of the card that the banker would draw.
    weights: dict[tuple[int | None, ...], list[float]] = defaultdict(lambda: [0.0] * 10)
    for totals, weight in _hidden_totals(opponents, shoe, float(solved.punter_draws_on_5)):
        weights[totals] = [
            so_far + weight * copies for so_far, copies in zip(weights[totals], shoe, strict=True)
        ]
    whole = sum(map(sum, weights.values()))
    values = dict.fromkeys(EITHER, 0.0)
    for totals, by_card in weights.items():
        values["stand"] += _gain(points, totals, opponents, rules) * sum(by_card) / whole
        for value, weight in enumerate(by_card):
            values["draw"] += _gain((points + value) % 10, totals, opponents, rules) * weight / whole
    third = VALUE[opponents[0].face_up[0]] if opponents[0].face_up else None
    draws = float(values["draw"] > values["stand"])
    if len(opponents) == 1:
        draws = float(solved.banker_draws[tuple(sorted(VALUE[card] for card in cards)), third])
    mix = solved.punter_draws_on_5
    assumes = _shoe(rules) + Message("assumes_banker", exact=ratio(mix), chance=float(mix))
    return best_of(_mixed(banker_options(points, third, rules.banker_is_free), values, draws), assumes)


def _hidden_totals(
    opponents: Sequence[Opponent], shoe: list[int], mix: float
) -> Iterator[tuple[tuple[int | None, ...], float]]:
    """Each deal that fits what was seen: the final totals (None for a natural), and its weight."""
    if not opponents:
        yield (), 1.0
        return
    first, *others = opponents
    if len(first.face_up) == 2:
        yield from (((None, *totals), weight) for totals, weight in _hidden_totals(others, shoe, mix))
        return
    did = "draw" if first.face_up else "stand"
    for values, ways in two_card_hands(shoe):
        points = sum(values) % 10
        allowed = punter_options(points, staked=bool(first.share))
        if not is_natural(points) and did in allowed:
            chance = 1 if allowed != EITHER else mix if did == "draw" else 1 - mix
            for totals, weight in _hidden_totals(others, shoe, mix):
                yield ((points + total(first.face_up)) % 10, *totals), ways * chance * weight


def _gain(
    points: int, totals: tuple[int | None, ...], opponents: Sequence[Opponent], rules: BankRules
) -> float:
    """The banker's gain on 1 of all the stakes, after commission."""
    gain = sum(
        opponent.share * (-1 if other is None else (points > other) - (points < other))
        for other, opponent in zip(totals, opponents, strict=True)
    )
    return gain * (1 - float(rules.commission)) if gain > 0 else gain


def advise_on_staking(offers: list[Action], rules: BankRules) -> Advice:
    """What it is worth to bank a coup or to stake on one. Declining is worth nothing."""
    solved = _solved(rules)
    worth = dict.fromkeys(("open_bank", "take_bank", "continue"), solved.value_to_banker)
    worth |= dict.fromkeys(("banco", "bet"), solved.value_to_punter)
    values = (ActionValue(offer.type, float(worth.get(offer.type, 0)), 0, offer.on) for offer in offers)
    return best_of(values, _shoe(rules) + Message("assumes_staking"))


def _mixed(allowed: Options, values: dict[Choice, float], draws: float) -> Iterator[ActionValue]:
    for choice in allowed:
        probability = 1 if allowed != EITHER else draws if choice == "draw" else 1 - draws
        yield ActionValue(choice, values[choice], probability)


def _solved(rules: BankRules) -> Equilibrium:
    return solve(rules.decks, rules.commission, "cards", rules.banker_is_free)


def _shoe(rules: BankRules) -> Message:
    return Message("assumes_full_shoe", count=rules.decks)
