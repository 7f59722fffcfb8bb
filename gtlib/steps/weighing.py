"""The atomic weight calculus, step by step. It replays the steps that `atomic_weight` takes."""

from collections.abc import Iterator

from gtlib.base.errors import TooLarge
from gtlib.base.words import isolated, one_line
from gtlib.cgt.calculator import Calculator
from gtlib.cgt.forms import NUMBER, UNIT, ZERO, Form, in_order, options_of
from gtlib.cgt.operations import remote_star, weighed, weights
from gtlib.cgt.partizan import Valuer
from gtlib.cgt.questions import form_at, parts_of, read_position
from gtlib.cgt.states import state_count
from gtlib.game import MAX, MIN
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow, titled
from gtlib.steps.film import Film, Request, Slide, Slides, Step, choice
from gtlib.steps.options import Boards, option_text, options_picture
from gtlib.steps.simplifying import MOST_OPTIONS

_MOST_INNER = 6  # with more positions than this inside a part, their weights are just given
_MOST_PARTS = 24
_BY_STAR = {
    "||": "G is confused with it, so the weight is 0.",
    ">": "G is greater, so take the greatest integer that no option on the trial's right is ≤.",
    "<": "G is less, so take the least integer that no option on the trial's left is ≥.",
}


def weigh_film(request: Request) -> Film:
    """Each part is weighed by itself, and then the weights are added."""
    game, state, _ = read_position(request.subject, request.position)
    if len(parts := parts_of(game, state)) > _MOST_PARTS:
        raise TooLarge(f"A picture holds {_MOST_PARTS} parts. Add up their atomic_weight instead.")
    with state_count(request.max_nodes) as count:
        valuer = Valuer(count)
        if game is not request.subject:
            form_at(request.subject, request.position, valuer)  # which refuses a misère game
        calc, total, done = valuer.calculator, ZERO, set[Form]()
        slides: list[Slide] = []
        cards = []
        for own, part in parts:
            form, boards = valuer.form(own, part), Boards(own, part, valuer)
            known = weights(calc, form)
            inner = [each for each in known if not each[0].atom and each != form]
            for each in [*inner[: _MOST_INNER * (len(inner) <= _MOST_INNER)], form]:
                if each not in done:
                    name = isolated(own._named(part)) if each == form else ""
                    slides += _slides(calc, each, known, name, boards if name else None)
                done.add(each)
            total = calc.add(total, known[form])
            words = f"weighs {option_text(known[form])}"
            cards.append(captioned(card(own, (part, MAX), 80), words, 13))
    adding = "Weights add, so the whole" if len(parts) != 1 else "So the game"
    caption = f"{adding} weighs {option_text(total)}. {_two_ahead(calc, total)}"
    picture = flow(cards or [card(game, (state, MAX), 80)], 900)
    return Slides(
        [*slides, (Step(caption), titled(picture, f"Atomic weight {option_text(total)}"))]
    )


def _two_ahead(calc: Calculator, weight: Form) -> str:
    if calc.relation(weight, (NUMBER, 2 * UNIT)) in ">=":
        return "That is at least 2, so by the two-ahead rule Left wins, whoever starts."
    if calc.relation(weight, (NUMBER, -2 * UNIT)) in "<=":
        return "That is at most −2, so by the two-ahead rule Right wins, whoever starts."
    return {
        ">": "Left is ahead, but not by two. She wins if she starts; the weight says no more.",
        "<": "Right is ahead, but not by two. He wins if he starts; the weight says no more.",
        "||": "That is confused with 0, so whoever starts wins.",
        "=": "Nobody is ahead, so the weight does not say who wins.",
    }[calc.relation(weight, ZERO)]


def _slides(
    calc: Calculator, form: Form, known: dict[Form, Form], name: str, boards: Boards | None
) -> Iterator[Slide]:
    text = option_text(form)
    if form[0].width > MOST_OPTIONS:
        raise TooLarge(f"A picture holds {MOST_OPTIONS} options. Ask gt.value(g).atomic_weight.")
    sides = dict(zip((MAX, MIN), map(in_order, options_of(form)), strict=True))
    weight = {o: known.get(o) or weights(calc, o)[o] for side in sides.values() for o in side}
    notes = {option: f"weighs {option_text(weight[option])}" for option in weight}
    left, right = ([weight[option] for option in sides[player]] for player in sides)
    found = weighed(calc, form, left, right, remote_star(form))
    answer = option_text(found.weight)
    subject = f"G is {name}, whose value is {text}." if name and name != text else f"G is {text}."
    if not name:
        subject = f"First weigh G = {text}, a position inside the game."
    if not weight:
        yield (
            Step(f"{subject} It weighs 0."),
            options_picture("G weighs 0", sides, boards, notes={ZERO: ""}),
        )
        return
    blank, full = (
        options_picture(n, sides, boards, notes=notes) for n in ("G", f"G weighs {answer}")
    )
    given = " Any n ups, with any nimber, weigh n." * any(option[0].atom for option in weight)
    yield Step(f"{subject} Here are the weights of its canonical options.{given}"), blank
    options = (", ".join(map(option_text, side)) for side in (found.left, found.right))
    written = one_line("{{{} | {}}}".format(*options), 100)
    trial = (
        f"Take 2 from the weights of Left's options, and add 2 to Right's. The trial is {written}"
        f"{f' = {option_text(found.trial)}' * (written != option_text(found.trial))}."
    )
    if found.against_star is None:
        yield Step(f"{trial} That is no integer, so it is the weight."), full
        return
    why = "Play the game together with that nimber, once with each player starting."
    star = f"∗{found.star}"
    question = choice(
        "Which is true?",
        None,
        f"G {found.against_star} {star}",
        {f"G {s} {star}": why for s in _BY_STAR},
    )
    yield Step(f"{trial} That is an integer, so a remote star must decide."), blank
    caption = f"{star} occurs nowhere in G, so it is remote. {_BY_STAR[found.against_star]}"
    yield Step(f"{caption} G weighs {answer}.", question=question), full
