"""What a board tells its players: the rules, and what the theory says of a position."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.tables import Table
from gtlib.base.words import listed, number_text, one_line, opening
from gtlib.cgt.algebra import Combinatorial, Impartial, Negative, Sum, as_game
from gtlib.cgt.questions import genus, grundy, outcome, parts_of, value, winning_moves
from gtlib.game import MAX, Game, Position
from gtlib.pictures.names import move_name, player_name, result_text
from gtlib.rules.checked import Cyclic, Rules
from gtlib.rules.misere import normal_play
from gtlib.solving.oracle import answers_for

_MOST_PARTS = 20
_CLASSES = {
    "N": "whoever moves next wins",
    "P": "whoever moves next loses",
    "L": "Left wins, whoever starts",
    "R": "Right wins, whoever starts",
    "D": "it is a draw, whoever starts",
}
_RESULTS = {"L": "Left wins", "R": "Right wins", "D": "it is a draw"}


def rules_text(game: Game) -> str:
    """How to move, and who wins."""
    normal = normal_play(game)
    if type(normal).score is Game.score:
        ending = "Whoever cannot move loses."
        if normal is not game:
            ending = "This is misère play: whoever cannot move wins."
    elif normal is not game:
        ending = "But this is misère play: every result is reversed."
    else:
        high, low = (player_name(game, side) for side in (MAX, -MAX))
        ending = "" if _how_to_move(game) else f"{high} wants a high score, and {low} a low one."
    return f"{_how_to_move(normal)} {ending}".strip()


def _how_to_move(game: Game) -> str:
    if isinstance(game, Negative):
        return f"{_how_to_move(game.game)} But here Left and Right change places.".strip()
    if isinstance(game, Sum):
        terms = defaultdict(list)
        for number, term in enumerate(game.terms[:_MOST_PARTS], 1):
            terms[_how_to_move(term)].append(str(number))
        each = [f"In game {listed(numbers)}: {words}" for words, numbers in terms.items() if words]
        return " ".join(["Move in any one of the games.", *each])
    kind = type(game)
    words = getattr(game, "_in_words", str)() or opening(kind)
    # gtlib's other docstrings are about classes, and a dataclass is given its signature as one.
    machinery = kind.__module__.startswith("gtlib.") and ".games." not in kind.__module__
    return "" if machinery or words.startswith(f"{kind.__name__}(") else one_line(words, 600)


def theory(rules: Rules, max_nodes: int) -> str:
    """What is known of the rules' root, as HTML, if it takes no more than so many positions."""
    try:
        normal = as_game(normal_play(rules.game))
    except GameError:
        normal = None
    try:
        if normal is None:
            return _paragraph(_solved(rules, max_nodes))
        return _combinatorial(rules.game, normal, rules.root, max_nodes)
    except TooLarge:
        return _paragraph(
            f"This position is too big to work out here, where the limit is {max_nodes:,} "
            "positions. Play on, or give gt.play a greater max_nodes=."
        )


def _solved(rules: Rules, max_nodes: int) -> str:
    game, here = rules.game, rules.root
    solution = answers_for(game, rules.given, max_nodes)
    worth = solution.value(rules.given)
    verdict = result_text(game, worth, solution.remoteness(rules.given))
    words = f"The value is {number_text(worth, True)}. With best play: {verdict}."
    keeping = [m for m in rules.moves(here) if solution.value(rules.play(here, m)) == worth]
    names = listed((move_name(game, here, move) for move in keeping), _MOST_PARTS)
    if worth * rules.player(here) < 0 and len(keeping) == len(rules.moves(here)):
        return f"{words} No move wins."
    return f"{words} Moves that keep this value: {names}."


def _combinatorial(game: Game, normal: Combinatorial, position: Position, max_nodes: int) -> str:
    kind = outcome(game, position, max_nodes=max_nodes)
    meaning = _CLASSES.get(kind) or "if Left starts, {}; if Right does, {}".format(
        *map(_RESULTS.get, kind)
    )
    winners = winning_moves(game, position, max_nodes=max_nodes)
    (why, which), tables = winners._sentences, [winners._rows]
    try:
        if normal is not game:
            worth = "Misère play has no values to add."
            if isinstance(normal, Impartial):
                worth = f"The genus is {genus(normal, position, max_nodes=max_nodes)}."
        elif isinstance(normal, Impartial):  # whose parts are in the table already
            worth = f"The Grundy value is {grundy(game, position, max_nodes=max_nodes)}."
        else:
            worth = f"The value is {one_line(value(game, position, max_nodes=max_nodes), 200)}."
            if 1 < len(parts := parts_of(normal, position[0])) <= _MOST_PARTS:
                values = [value(g, (part, MAX), max_nodes=max_nodes) for g, part in parts]
                names = [g._named(part) for g, part in parts]
                tables.insert(
                    0, [("part", "value"), *zip(names, map(one_line, values), strict=True)]
                )
    except Cyclic:
        worth = "Play can go on for ever, so it has no value."
    except TooLarge:
        worth = "Its value is too big to work out here."
    summary = _paragraph(f"The outcome is {kind}: {meaning}. {worth} {which}")
    return f'{summary}<div class="gt-cards">{"".join(map(_table, tables))}</div>{_paragraph(why)}'


def _paragraph(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def _table(rows: Sequence[Sequence[str]]) -> str:
    return Table(rows[0], rows[1:])._repr_html_() if rows else ""
