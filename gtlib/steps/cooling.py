"""Building a thermograph from those of the options. It reads the walls that `gt.value` finds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from gtlib.base.palette import BLUE, RUST
from gtlib.base.shapes import Picture, Placed, Shape
from gtlib.base.words import listed, number_text
from gtlib.cgt.algebra import SIDES
from gtlib.cgt.forms import Form, in_order, options_of
from gtlib.cgt.partizan import Valuer
from gtlib.cgt.questions import form_at, read_position
from gtlib.cgt.states import state_count
from gtlib.cgt.thermographs import Cooler, Thermograph
from gtlib.pictures.compose import captioned, flow, titled
from gtlib.pictures.looks import sample
from gtlib.pictures.thermographs import WALLS, Plot, thermograph_picture
from gtlib.steps.film import Film, Quiz, Request, Slide, Slides, Step, choice
from gtlib.steps.options import Boards, option_text

_MOST_INNER = 8  # with more hot positions than this, only the game's own thermograph is built
_FAINT = "#9aa5b1"
_KEY = (
    (sample(_FAINT, 1.5), "the options"),
    (sample(BLUE, 2, True), "Left's best, less the tax"),
    (sample(RUST, 2, True), "Right's best, plus the tax"),
)


def cool_film(request: Request) -> Film:
    """For each hot position of the canonical form, the innermost first: two walls, and a mast."""
    with state_count(request.max_nodes) as count:
        root = form_at(request.subject, request.position, valuer := Valuer(count))
        boards = Boards(*read_position(request.subject, request.position)[:2], valuer)
        cooler = Cooler(count)
        found = cooler.thermograph(root)
        if found.temperature <= 0:
            return Slides(_with_boards(each, root, boards, True) for each in _cold(root, found))
        hot = [root]
        for form in hot:  # which grows as we go
            if len(hot) <= _MOST_INNER:
                hot += [o for side in options_of(form) for o in side if o[0].low and o not in hot]
        hot = sorted(hot, key=lambda form: form[0].height) if len(hot) <= _MOST_INNER else [root]
        options = {
            form: [list(map(cooler.thermograph, s)) for s in options_of(form)] for form in hot
        }
        plot = Plot([found, *(each for sides in options.values() for s in sides for each in s)])
        return Slides(
            _with_boards(slide, form, boards, form is root)
            for form in hot
            for slide in _slides(plot, form, cooler.thermograph(form), options[form], form is root)
        )


def _with_boards(slide: Slide, form: Form, boards: Boards, whole: bool) -> Slide:
    """The slide, with the boards of its game and of that game's options beside it."""
    step, picture = slide
    shown = [(boards.whole if whole else boards.of(form), option_text(form))]
    for (player, name), side in zip(SIDES.items(), options_of(form), strict=True):
        shown += [(boards.of(o, player), f"{name}: {option_text(o)}") for o in in_order(side)[:3]]
    if not (cards := [captioned(board, words, 13) for board, words in shown if board]):
        return slide
    column = flow(cards, 320)
    shapes = [Placed(column, 0, 20), Placed(picture, column.width, 0)]
    height = max(picture.height, column.height + 20)
    return step, Picture(column.width + picture.width, height, shapes, picture.alt)


def _cold(form: Form, found: Thermograph) -> Iterator[Slide]:
    plot, name, mean = Plot([found]), option_text(form), number_text(found.mean)
    why = f"{name} is a number, in which nobody wants to move even with no tax."
    if not found.temperature:
        why = f"Both stops of {name} are {mean}, so its walls have met before there is any tax."
    yield Step(why), titled(plot.picture([], [found], [], name), name)
    caption = (
        f"So its thermograph is a mast at its mean, {mean}, and its temperature is "
        f"{number_text(found.temperature)}."
    )
    yield Step(caption), thermograph_picture(replace(found, name=name))


def _slides(
    plot: Plot, form: Form, found: Thermograph, options: list[list[Thermograph]], whole: bool
) -> Iterator[Slide]:
    name, (high, low), every = option_text(form), found.best, options[0] + options[1]
    shapes: list[Shape] = [plot.wall(wall, _FAINT, 1.5) for each in every for wall in each.walls]

    def slide(caption: str, question: Quiz | None = None) -> Slide:
        picture = plot.picture(list(shapes), every, _KEY, f"the walls so far of {name}")
        return Step(caption, question=question), titled(picture, name)

    def ask(prompt: str, right: Fraction, wrong: Iterable[Fraction], why: str) -> Quiz | None:
        replies = {number_text(x): why for x in sorted({right, *wrong})}
        return choice(prompt, None, number_text(right), replies)

    left, right = (listed(map(option_text, in_order(side))) for side in options_of(form))
    subject = f"The game is {name}." if whole else f"Inside the game is the hot position {name}."
    yield slide(
        f"{subject} Left can move to {left}, and Right to {right}. Their thermographs are in grey; "
        "that of a number is just a mast."
    )
    stops = [stop for each in every for stop in (each.left(0), each.right(0))]
    shapes.append(plot.wall(high, BLUE, 2, -1, True))
    why = "Right moves next, so look at the right walls of Left's options, and take the greatest."
    yield slide(
        "After Left moves it is Right's turn, so she takes the greatest of her options' right "
        f"walls. That starts at {number_text(found.left(0))}. She pays the tax t, so subtract t "
        "from it.",
        ask("With no tax, what does Left get by starting?", found.left(0), stops, why),
    )
    shapes.append(plot.wall(low, RUST, 2, 1, True))
    why = "Left moves next, so look at the left walls of Right's options, and take the least."
    yield slide(
        "Right takes the least of his options' left walls, which starts at "
        f"{number_text(found.right(0))}. His tax goes to Left, so add t to it.",
        ask("With no tax, what does Right hold her to by starting?", found.right(0), stops, why),
    )
    heat, gap = found.temperature, found.left(0) - found.right(0)
    why = "See where the dashed lines meet. Only a line that leans closes the gap."
    question = ask("At what tax do the two first meet?", heat, (gap, gap / 2, gap / 4), why)
    caption = (
        f"They first meet at t = {number_text(heat)}, which is the temperature. At a higher tax "
        "nobody wants to move, so a mast rises from there, at the mean, "
        f"{number_text(found.mean)}."
    )
    final = plot.picture(
        [*shapes, *plot.whole(found)], [found, *every], (*_KEY, *WALLS), found.figures
    )
    yield Step(caption, question=question), titled(final, name)
