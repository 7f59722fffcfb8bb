"""The one class of question."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import is_number
from gtlib.base.shapes import Picture
from gtlib.base.words import brief, listed
from gtlib.cgt.values import GameValue
from gtlib.formats.given import GivenGame
from gtlib.game import Game
from gtlib.pictures.cards import card
from gtlib.pictures.compose import captioned, flow, titled
from gtlib.pictures.graphs import graph_picture
from gtlib.questions.asks import ASKS, STATED, Ask
from gtlib.questions.marking import Verdict, judge, require, unanswered
from gtlib.questions.reading import entries, pairs, squeezed, word
from gtlib.questions.showing import Block, Page, signs
from gtlib.rules.checked import checked_game
from gtlib.rules.misere import Misere

_WIDEST = 1000  # a tree any wider is too small to read on A4


class Part(NamedTuple):
    """One thing to answer. `written` is its game as the setter typed it, if she did."""

    ask: Ask
    blank: str
    answer: Any
    game: Any = None
    written: str = ""

    def spelt(self) -> str:
        return self.ask.spell(self.answer, self.game)

    def mark(self, given: Any) -> None:
        if "+" in self.written and isinstance(given, str):  # 1 + ∗ would pass for 1∗
            own, question, right = (
                sorted(squeezed(x)) for x in (given, self.written, self.spelt())
            )
            require(own != question or own == right, "That is the question. It can be simplified.")
        self.ask.mark(given, self.answer, self.game)


class Question:
    """A question that shows itself, works out its answer and key, and marks an answer.

    Give a `game` and what to `ask` about it; or an `answer`; or neither, for a person to mark.
    A dict of games, of asks or of answers makes a part of each. The `solution` goes in the key,
    and the `hint` (or a dict of them, by part) is added to what a wrong answer is told.

    >>> question = Question("Who wins?", game=gt.games.Domineering(2, 3), ask="outcome", marks=2)
    >>> question.answer, bool(question.check("Left"))
    Your answer: not yet right. Look again at what happens when Right starts.
    ('N', False)
    """

    kind = "own"

    def __init__(
        self,
        text: str,
        *,
        game: Any = None,
        ask: str | list[str] | Mapping[str, str] | None = None,
        answer: Any = None,
        solution: str = "",
        hint: str | Mapping[str, str] = "",
        marks: float = 10,
    ) -> None:
        if not isinstance(text, str) or not isinstance(solution, str):
            raise GameError("A question's text, which comes first, and solution must be strings.")
        if not is_number(marks) or not 0 < marks <= 1000:
            raise GameError(f"marks must be a number above 0, up to 1000, not {brief(marks)}.")
        if ask is not None and (game is None or answer is not None):
            raise GameError("With ask=, give a game= and no answer=: gtlib works the answer out.")
        self.text, self.solution, self.hint, self.marks = text, solution, hint, marks
        self._given = {} if game is None else _named(game)
        games = {name: _read(each) for name, each in self._given.items()}
        self.game: Any = games if isinstance(game, Mapping) else games.get("")
        self._asks = _asks(ask)
        self.parts = {
            name: Part(STATED, name or STATED.blank, _stated(each))
            for name, each in ({} if answer is None else _named(answer)).items()
        }
        for name, each in games.items():
            written = given if isinstance(given := self._given[name], str) else ""
            for part, asked in self._asks.items():
                if isinstance(each, tuple) != (asked == "compare"):
                    raise GameError(
                        'ask="compare" takes two games, game=(g, h); other asks take one.'
                    )
                how, whole = ASKS[asked], name if len(self._asks) == 1 else f"{name} {part}"
                blank = f"{how.blank} of {name}" if name else how.blank
                self.parts[whole.strip() or part] = Part(
                    how, blank, how.answer(each), each, written
                )
        self.row: dict[str, Any] = {}  # for answers.csv, if not the text and the key's last line

    @property
    def answer(self) -> Any:
        """Something that `check` accepts: a dict if there are parts, and None if it is open."""
        answers = {name: part.answer for name, part in self.parts.items()}
        return answers if len(answers) > 1 else next(iter(answers.values()), None)

    def check(self, answer: Any = ..., /, **parts: Any) -> Verdict:
        """Print what is wrong and where, never the answer. The result is true if it is right."""
        verdict = self.verdict(parts or answer)
        print(f"Your answer: {verdict}")
        return verdict

    def verdict(self, answer: Any) -> Verdict:
        """What `check` returns, with nothing printed."""
        return judge(self._mark, answer) if self.parts else Verdict("a person must mark this.")

    def _mark(self, answer: Any) -> Verdict:
        if len(self.parts) > 1:
            given = entries(answer, self.parts)
        else:
            [(name, part)], keyed = self.parts.items(), pairs(answer)
            names = {word(name), word(part.blank), "answer", "value", "move"}
            is_keyed = isinstance(keyed, Mapping) and len(keyed) == 1 and word(*keyed) in names
            given = {name: next(iter(keyed.values())) if is_keyed else answer}
        faults = []
        for name, part in self.parts.items():
            if unanswered(given[name]):
                faults.append(f"There is no answer for {name} yet.")
            elif not (verdict := judge(part.mark, given[name])):
                hint = self.hint.get(name, "") if isinstance(self.hint, Mapping) else self.hint
                where = f"For {name}: " * (len(self.parts) > 1)
                faults.append(f"{where}{verdict.said.partition('. ')[2]} {hint}".strip())
        share = 1 - len(faults) / len(self.parts)
        return Verdict(f"not yet right. {faults[0]}" if faults else "right.", share)

    def spelt(self) -> Any:
        """The whole answer as answers.csv has it: a number, or one line of text."""
        if is_number(self.answer):
            return self.answer
        named = len(self.parts) > 1
        each = (f"{name}: " * named + part.spelt() for name, part in self.parts.items())
        return "; ".join(each).replace("−", "-")

    def marks_text(self) -> str:
        """As in "1 mark" or "2.5 marks"."""
        return f"{float(self.marks):g} mark{'s' * (self.marks != 1)}"

    def posed(self, trees: bool = True) -> Page:
        """The text, and then each game that it does not spell out."""
        page, cards = Page(_paragraphs(self.text)), []
        notes = {part.ask.note for part in self.parts.values()}
        page += [f"The convention is: {note}." for note in sorted(notes) if note not in self.text]
        games = dict(self._given)
        for name, pair in self._given.items():
            if isinstance(pair, list | tuple):
                games |= {f"{name} {x}".strip(): each for x, each in zip("GH", pair, strict=True)}
                del games[name]
        read = {name: _read(given) for name, given in games.items()}
        for (name, game), given in zip(read.items(), games.values(), strict=True):
            if isinstance(game, GivenGame):
                page += [titled(_tree(game), name)] if trees else []
            elif any(each.picture(each.start) for each in read.values()):
                caption = ", ".join(filter(None, [name, "misère" * isinstance(game, Misere)]))
                board = game.picture(game.start)
                size = min(200, max(130, 26 * board.height)) if board else 130
                cards.append(captioned(card(game, game.start, size), caption, 15))
            else:
                text = signs(given) if isinstance(given, str) else repr(game)
                page += [f"{name or 'G'} = {text}"] * (
                    len(text) < 5 or _tight(text) not in _tight(self.text)
                )
        return Page([*page, flow(cards, 690, 30)]) if cards else page

    def working(self) -> list[Block]:
        """The setter's solution, and then gtlib's own if the game is small enough to show."""
        blocks: list[Block] = [*_paragraphs(self.solution)]
        shown: set[tuple[int, Any]] = set()  # two asks about one game may have the same working
        for part in self.parts.values():
            with suppress(TooLarge):
                work = [(id(part.game), getattr(b, "alt", b), b) for b in part.ask.work(part.game)]
                new = [block for game, text, block in work if (game, text) not in shown]
                blocks += [f"{part.blank}:"] * bool(new and len(self._given) > 1) + new
                shown |= {(game, text) for game, text, _ in work}
        return blocks

    @property
    def key(self) -> Page:
        """The worked answer."""
        return Page([*self.working(), *(f"{p.blank}: {p.spelt()}" for p in self.parts.values())])

    def worksheet(self) -> Any:
        """The question's tree, to be answered by clicking."""
        from gtlib.widgets.sheet import worksheet

        on_trees = "colour", "minimax", "alphabeta", "alphabeta_strict", "decision"
        asked = next((each for each in self._asks.values() if each in on_trees), "minimax")
        method, _, strict = asked.partition("_")
        return worksheet(self.game, method, prune_equal=not strict)

    def __repr__(self) -> str:
        return f"<Question: {self.row.get('question', self.text)}>"

    def _repr_html_(self) -> str:
        return self.posed()._repr_html_()


def _tree(game: Game) -> Picture:
    with suppress(TooLarge):
        if (picture := graph_picture(game, style="nodes", max_nodes=200)).width <= _WIDEST:
            return picture
    raise TooLarge("This tree is too wide for a page. Use fewer leaves, or shorter names.")


def _tight(text: str) -> str:
    return signs(text).replace(" ", "")


def _paragraphs(text: str) -> list[str]:
    """A blank line divides paragraphs, and the indentation of a triple-quoted string goes."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return [re.sub(r"[ \t]*\n[ \t]*", "\n", each) for each in paragraphs if each]


def _named(given: Any) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        return {"": given}
    if len({word(name) for name in given} - {""}) != len(given) or not given:
        raise GameError(
            f"Each part needs a name of its own, such as A or B, not {brief([*given])}."
        )
    return {str(name): each for name, each in given.items()}


def _read(game: Any) -> Any:
    if isinstance(game, list | tuple) and len(game) == 2 and not isinstance(game[0], list):
        return tuple(map(checked_game, game))
    return checked_game(game)


def _asks(ask: Any) -> dict[str, str]:
    """Each part's name, and what it asks."""
    names = ask if isinstance(ask, Mapping | list | tuple) else [] if ask is None else [ask]
    for each in names.values() if isinstance(names, Mapping) else names:
        if not isinstance(each, str) or each not in ASKS:
            raise GameError(f"ask must be one of {listed(ASKS, 99)}; not {brief(each)}.")
    return dict(names) if isinstance(names, Mapping) else {each: each for each in names}


def _stated(answer: Any) -> Any:
    if isinstance(answer, list | tuple | set | frozenset):
        for item in answer:
            _stated(item)
    elif isinstance(answer, Game) and not isinstance(answer, GameValue):
        raise GameError("For a game as the answer, give its gt.value.")
    elif unanswered(answer) or not (is_number(answer) or isinstance(answer, str | bool | Game)):
        raise GameError(
            "An answer is a number, text, True or False, a value, or a list, set or dict of them; "
            f"not {brief(answer)}."
        )
    return answer
