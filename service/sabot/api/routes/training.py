"""Training: drills, marking and chips."""

from decimal import Decimal
from typing import Any

from sabot.api.http.operations import Resource
from sabot.api.schemas import training as schemas
from sabot.core.chips import Payment, Rack
from sabot.core.money import Label
from sabot.core.shoe.shuffle import new_seed
from sabot.training.marking import Answer, Marks, mark
from sabot.training.papers import Paper, paper

resource = Resource("training", "/v1/training", "Drills for dealers and players, marked with a diagnosis.")


@resource.post(
    "/drills",
    schemas.DrillsRequest,
    {"kind": "third_card", "count": 3, "seed": "monday", "focus": "hard"},
)
def set_drills(seed: Label | None, **settings: Any) -> Paper:
    """Set a paper of drills.

    Item i depends only on the seed, the settings and i. No answer is included.
    """
    return paper(seed=new_seed() if seed is None else seed, **settings)


_ANSWER = {
    "kind": "third_card",
    "question": {"player": ["2S", "3H", "8D"], "banker": ["KC", "3D"]},
    "answer": "banker",
}


@resource.post("/mark", schemas.MarkRequest, {"answers": [_ANSWER]})
def mark_answers(answers: list[Answer]) -> Marks:
    """Mark answers.

    Each gets the right answer, its reason and the likely mistake. A wrong answer is a 200.
    """
    return mark(answers)


@resource.post("/chips", schemas.ChipsRequest, {"amount": "40", "denominations": ["25", "20", "5"]})
def count_chips(amount: Decimal, denominations: list[Decimal]) -> Payment:
    """Pay an amount in the fewest chips.

    As much is paid as can be. The largest chip first is not always the fewest.
    """
    return Rack(denominations).pay(amount)
