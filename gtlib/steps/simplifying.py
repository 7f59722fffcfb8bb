"""Finding a canonical form, step by step. It replays the calculator's own changes."""

from collections.abc import Iterator

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.walk import needs_first
from gtlib.base.words import isolated, listed, one_line
from gtlib.cgt.algebra import SIDES, Combinatorial, Number, Star
from gtlib.cgt.calculator import Calculator, Change
from gtlib.cgt.forms import Form, in_order, options_of
from gtlib.cgt.partizan import Valuer
from gtlib.cgt.questions import form_at, read_position
from gtlib.cgt.spelling import spelt
from gtlib.cgt.states import State, state_count
from gtlib.cgt.values import GameValue
from gtlib.game import MAX, MIN
from gtlib.steps.film import Film, Quiz, Request, Slide, Slides, Step, choice
from gtlib.steps.options import AS_GOOD, Boards, Sides, braced, option_text, options_picture

MOST_OPTIONS = 24  # of different values, in one picture
_MOST_INNER = 40  # in a game with more states than this, only the last is shown being simplified
_GONE = {"dominated": "Struck out:", "reversible": "Bypassed:"}


def simplify_film(request: Request) -> Film:
    """Each dominated option struck out, and each reversible one bypassed."""
    with state_count(request.max_nodes) as counted:
        form_at(request.subject, request.position, valuer := Valuer(counted))
        game, root, _ = read_position(request.subject, request.position)
        slides: list[Slide] = []
        seen = set()
        for state in _states(game, root):
            sides, changes = _sides(game, state, valuer), list[Change]()
            calculator = valuer.calculator
            # Once unwatched, so that all is remembered, and the watched run is never started again.
            for observe in list[Change]().append, changes.append:
                form = calculator.run(calculator.simplest, sides[MAX], sides[MIN], observe)
            key = frozenset(sides[MAX]), frozenset(sides[MIN])
            canonical = key == tuple(map(frozenset, options_of(form)))
            if state is root or not (canonical or key in seen):
                name = "G" if state is root else "H"
                label, boards = one_line(game._named(state), 150), Boards(game, state, valuer)
                slides += _slides(name, label, sides, boards, changes, form)
            seen.add(key)
    return Slides(slides)


def _states(game: Combinatorial, root: State) -> list[State]:
    """The states below the root, each after its options, if they are few; and then the root."""
    order, found = dict[State, None](), {root}

    def options(state: State) -> list[State]:
        if len(found) > _MOST_INNER or _is_known(game, state):
            return []
        found.update(below := [o for side in (MAX, MIN) for o in game._options_for(state, side)])
        return below

    for state in needs_first([root], options, order, GameError):
        order[state] = None
        if len(found) > _MOST_INNER:
            return [root]
    return [*(state for state in list(order)[:-1] if not _is_known(game, state)), root]


def _sides(game: Combinatorial, state: State, valuer: Valuer) -> Sides:
    """The different values of each player's options."""
    sides: Sides = {MAX: [], MIN: []}
    for player, forms in sides.items():
        for option in game._options_for(state, player):
            if (form := valuer.form(game, option)) not in forms:
                forms.append(form)
            if len(sides[MAX] + sides[MIN]) > MOST_OPTIONS:
                raise TooLarge(
                    f"A picture holds {MOST_OPTIONS} options of different values, and this game "
                    "has more. Step through a smaller game, or ask gt.value for the answer."
                )
    return sides


def _is_known(game: Combinatorial, state: State) -> bool:
    pieces = game._pieces(state)
    return len(pieces) == 1 and isinstance(pieces[0][0], Number | Star | GameValue)


def _slides(
    name: str, label: str, sides: Sides, boards: Boards, changes: list[Change], form: Form
) -> Iterator[Slide]:
    began = braced(sides)
    what = "the game" if name == "G" else "a position inside the game,"
    opening = f"{name} is {what} {began}."
    if label.replace("-", "−") != began:
        opening = f"{name} is {what} {isolated(label)}."
        opening += f" With each option given by its value, {name} = {began}."
    yield Step(f"{opening} Can any option go?"), options_picture(name, sides, boards)
    for change in changes:
        player, option, reason = change.player, *map(option_text, (change.option, change.reason))
        mover, other, options = SIDES[player], SIDES[-player], sides[player]
        question, place = _which(name, sides, change), options.index(change.option)
        if change.kind == "dominated":
            caption = (
                f"{mover}'s option {option} is dominated: {reason} {AS_GOOD[player]} {option}, so "
                f"{mover} never does worse by moving to {reason}. Strike it out."
            )
            yield Step(caption, question=question), options_picture(name, sides, boards, change)
            del options[place]
            continue
        caption = (
            f"{mover}'s option {option} is reversible: {other} can answer by moving to {reason}, "
            f"and {reason} {AS_GOOD[-player]} {name}. For {other}, that is at least as good as "
            f"{name} was."
        )
        yield Step(caption, question=question), options_picture(name, sides, boards, change)
        options[place : place + 1] = change.added
        sides[player] = list(dict.fromkeys(options))
        added = listed(map(option_text, change.added))
        caption = f"Bypass it: in place of {option}, put {mover}'s options from {reason}: {added}."
        if not change.added:
            caption = f"Bypass it: {mover} has no option from {reason}, so nothing takes its place."
        replies = {
            "nothing": f"{mover} may still go on from {reason}. Where to?",
            option: "That is the option which goes.",
            reason: f"It is {mover}'s turn at {reason}, so go one move further.",
        }
        answer = added or "nothing"
        replies = dict(sorted({**replies, answer: ""}.items()))
        quiz = choice(f"What takes the place of {option}?", None, answer, replies)
        yield Step(caption, question=quiz), options_picture(name, sides, boards, change, made=True)
    final = dict(zip((MAX, MIN), map(in_order, options_of(form)), strict=True))
    value = spelt(form, 150)
    if all(set(final[player]) == set(sides[player]) for player in sides):
        named = "." if value == braced(final) else f", which is written {value}."
        caption = (
            f"No option is dominated or reversible, so the canonical form of {name} is "
            f"{braced(final)}{named}"
        )
    else:
        caption = (
            f"The options left are numbers. By the simplicity rule, {name} = {braced(sides)} "
            f"is the simplest number that fits: {value}, whose canonical form is "
            f"{braced(final)}."
        )
    gone = {kind: [option_text(c.option) for c in changes if c.kind == kind] for kind in _GONE}
    story = [f"{_GONE[kind]} {listed(options)}." for kind, options in gone.items() if options]
    caption = " ".join([caption, f"It began as {began}.", *story]) if changes else caption
    yield Step(caption), options_picture(f"{name} = {one_line(value, 44)}", final, boards)


def _which(name: str, sides: Sides, change: Change) -> Quiz | None:
    """Ask which of two options is dominated, or how a reply compares with the whole game."""
    mover, other = SIDES[change.player], SIDES[-change.player]
    option, reason = option_text(change.option), option_text(change.reason)
    if change.kind == "dominated":
        a, b = (option_text(f) for f in sides[change.player] if f in (change.option, change.reason))
        replies = dict.fromkeys((a, b), f"{mover} would rather keep that one. Compare them again.")
        replies["neither"] = "They are not confused. Who wins their difference?"
        return choice(f"{mover} has the options {a} and {b}. Which can go?", None, option, replies)
    whole = Calculator().game(sides[MAX], sides[MIN])
    answer = "=" if change.reason == whole else "<" if change.player == MAX else ">"
    wrong = f"Play {reason} − {name}, once with each player starting."
    replies = {f"{reason} {sign} {name}": wrong for sign in ("<", "=", ">", "||")}
    prompt = f"{other} can answer {mover}'s move to {option} by moving to {reason}. Which is true?"
    return choice(prompt, None, f"{reason} {answer} {name}", replies)
