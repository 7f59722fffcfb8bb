"""The questions of combinatorial game theory: who wins, what a game is worth, which moves win.

Each takes a game, a value, a number or text, and perhaps a position or a state of it.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.limits import GRAPH_LIMIT, Count
from gtlib.base.numbers import whole_number
from gtlib.base.words import LABEL_LIMIT, one_line
from gtlib.cgt.algebra import Combinatorial, Impartial, Sum, as_game
from gtlib.cgt.boards import is_users
from gtlib.cgt.forms import NUMBER, ZERO, Form
from gtlib.cgt.genus import Genera, Genus, Shape
from gtlib.cgt.impartial import GrundySequence, Nimbers
from gtlib.cgt.outcomes import played_out, solved_from
from gtlib.cgt.partizan import Valuer, splits
from gtlib.cgt.reading import read_game
from gtlib.cgt.spelling import spelt
from gtlib.cgt.states import State, overrides, state_count
from gtlib.cgt.thermographs import Cooler, Thermograph
from gtlib.cgt.values import GameValue, compared
from gtlib.cgt.winners import WinningMoves, by_move, in_binary
from gtlib.cgt.written import OrdinalSum, Within, Written
from gtlib.game import MAX, MIN, Position
from gtlib.rules.checked import Cyclic
from gtlib.rules.misere import Misere, no_values, normal_play

# By who wins when Left starts, and when Right does. With one draw, the two letters stand.
CLASSES = {"LR": "N", "RL": "P", "LL": "L", "RR": "R", "DD": "D"}
_WINNER = {MAX: {"N": "L", "P": "R", "D": "D"}, MIN: {"N": "R", "P": "L", "D": "D"}}


def outcome(game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> str:
    """Who wins: "N" whoever starts, "P" whoever does not, "L" Left always, or "R" Right always.

    Endless play is a draw, "D". If only one starter draws, there are two letters from L, R and D:
    the result if Left starts, and then if Right does.

    >>> outcome(gt.games.Nim((1, 1))), outcome(gt.misere(gt.games.Nim((1, 1)))), outcome("{2 | 1}")
    ('P', 'N', 'L')
    """
    if isinstance(game, str):
        game, position = value(game, position, max_nodes=max_nodes), None
    normal, state, _ = read_position(game, position)
    return classes_of(normal, [state], isinstance(game, Misere), max_nodes)[0]


def grundy(game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> int:
    """The size of the Nim heap that an impartial game equals. It is 0 just at a P-position.

    >>> grundy(gt.games.Kayles(5)), grundy(gt.games.Kayles(5) + gt.games.Nim(6)), grundy("*3 + *5")
    (4, 2, 6)
    """
    if isinstance(game, Misere):
        raise no_values(game)
    normal, state, _ = read_position(game, position)
    with state_count(max_nodes) as count:
        valuer = Valuer(count)
        if isinstance(normal, Impartial):
            return valuer.nimbers.value(normal, state)
        for own, _, piece in normal._pieces(state):  # green Hackenbush, or {0, ∗ | 0, ∗}, will do
            plain = isinstance(own, Impartial | Written | OrdinalSum) or own._form(piece)
            if not plain or _nimber(valuer.form(own, piece)) is None:
                checked_impartial(normal)
        return _nimber(valuer.form(normal, state)) or 0


def genus(game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> Genus:
    """An impartial game's Grundy value, and its misère values with 0, 1, 2… heaps of two added.

    The last two repeat for ever. `.tame` says whether the game plays like Nim in any misère sum.

    >>> genus(gt.games.Kayles(5)), genus(gt.games.Kayles(5)).tame, genus("*2 + *2")
    (4^146, False, 0^02)
    """
    # It depends on the form, as misère play does, so a value is refused in the same way.
    normal, state, _ = read_position(Misere(as_game(normal_play(game))), position)
    with state_count(max_nodes) as count:
        if not isinstance(normal, Impartial):
            normal = Shape(normal, state, count)
            state = normal.state
        return Genera(count).of(normal, state)


def _nimber(form: Form) -> int | None:
    (ups, star), x = form[0].atom or (1, 0), form[1]
    return None if ups or x else star


def grundy_sequence(
    game: Any, largest: int | None = None, *, max_nodes: int = GRAPH_LIMIT
) -> GrundySequence:
    """The Grundy values of a heap game from 0 to `largest`, by default the game's own heap.

    The period is `proved` if the values meet the periodicity theorem for subtraction or octal
    games. Otherwise one is reported only if it fills half the sequence and comes three times.

    >>> grundy_sequence(gt.games.Subtraction(14, {2, 3, 7}))
    0 0 1 1 2 0 0 1 1 2 0 0 1 1 2
    heaps 0 to 14: period 5 from heap 0, proved
    """
    impartial = checked_impartial(game)
    own = own_heap(impartial)
    largest = own if largest is None else whole_number("largest", largest)
    with state_count(max_nodes) as count:
        if largest >= count.limit:
            raise TooLarge(
                f"This sequence has more than {count.limit:,} heaps. Pass a smaller largest heap "
                "(once a period is proved, .value(heap) answers for any), or raise max_nodes=."
            )
        return Nimbers(count).sequence(impartial, largest)


def own_heap(game: Impartial) -> int:
    """The size of the heap that a game starts from, or an error if it is no such game."""
    state = game.state
    heaps = state if isinstance(state, tuple) else (state,)
    one_heap = len(heaps) == 1 or game._splits_heaps
    if isinstance(game, Sum) or not one_heap or any(type(heap) is not int for heap in heaps):
        raise GameError(
            f"{game!r} is not played on one heap, so it has no Grundy sequence. Pass a game whose "
            "state is a whole number, such as Subtraction(30, {1, 3, 4}), or use gt.grundy."
        )
    return int(max(heaps, default=0))


def value(game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> GameValue:
    """The canonical form of a game, a number, or text such as "{2 || 1 | 0}" or `1/2 + *2`.

    >>> value(gt.games.Domineering(2, 3)), value(gt.games.ToadsAndFrogs("T.TFF")), value("^ + ^*")
    ({2 | −1/2}, ↑, ⇑∗)
    """
    with state_count(max_nodes) as count:
        return GameValue(form_at(game, position, Valuer(count)))


def thermograph(
    game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT
) -> Thermograph:
    """How a game's stops close in as each move is taxed more. A notebook shows it as a picture.

    >>> found = thermograph("{2 | -1/2}")
    >>> print(found.left(1), found.right(1), found.mean, found.temperature)
    1 1/2 3/4 5/4
    """
    with state_count(max_nodes) as count:
        form = form_at(game, position, Valuer(count))
        return replace(Cooler(count).thermograph(form), name=spelt(form, LABEL_LIMIT))


def number(game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT) -> Fraction:
    """The number that a game equals: how many spare moves Left has. A GameError if there is none.

    >>> number(gt.games.Hackenbush("BRR"))
    Fraction(1, 4)
    """
    worth = value(game, position, max_nodes=max_nodes)
    high, low = worth.stops
    if worth._own[0] is NUMBER:
        return high
    if isinstance(game, Impartial):
        why = "it is an impartial N-position, so it is confused with 0"
    elif high == low:
        why = f"it is infinitesimally close to {low}, but not equal to it"
    else:
        why = f"it is hot. Play reaches the number {high} if Left starts, but {low} if Right starts"
    name = one_line(repr(game), 200)
    if position is not None:
        normal, state, _ = read_position(game, position)
        name = f"The state {normal.label((state, MAX))}"
    raise GameError(
        f"{name} is not a number: {why}. Its value is {spelt(worth._own, 200)}: use gt.value."
    )


def compare(g: Any, h: Any, *, max_nodes: int = GRAPH_LIMIT) -> str:
    """One of "<", "=", ">" and "||" (confused), by who wins g - h. Each may be a number or text.

    Of loopy games, only stoppers can be compared.

    >>> compare(gt.games.Hackenbush("BR"), 1), compare(gt.games.Domineering(2, 2), 0)
    ('<', '||')
    """
    with state_count(max_nodes) as count:
        valuer = Valuer(count)
        g, h = (read_game(x, valuer) if isinstance(x, str) else as_game(x) for x in (g, h))
        return compared(g, h, valuer)


def winning_moves(
    game: Any, position: Position = None, *, max_nodes: int = GRAPH_LIMIT
) -> WinningMoves:
    """The list of moves that win for the player to move: Left, unless the position says Right.

    A notebook also shows the reason, which is a sum in binary, or what each move leaves.

    >>> winning_moves(gt.games.Nim((3, 4, 5)))
    [(1, 4, 5)]
    """
    normal, state, player = read_position(game, position)
    position, misere = (state, player), isinstance(game, Misere)
    mover, other = normal.player_label(player), normal.player_label(-player)
    with state_count(max_nodes) as count:
        if isinstance(normal, Impartial) and not misere and normal._lost(state) is None:
            with suppress(Cyclic):
                nimbers = Nimbers(count)
                parts = parts_of(normal, state)
                rows, verdict = in_binary(
                    [(one_line(g._named(p)), nimbers.value(g, p)) for g, p in parts]
                )
                moves = nimbers.options_worth(normal, state, 0)
                return WinningMoves(moves, normal, position, verdict, rows)
        moves = _promising_moves(normal, position, count)
        if not isinstance(normal, Impartial) and not misere and splits(normal):
            with suppress(Cyclic):
                return _by_values(normal, position, moves, Valuer(count))
    after = outcomes_of(normal, [(move, -player) for move in moves], misere, max_nodes)
    rows = []
    if misere and not moves and outcomes_of(normal, [position], misere, max_nodes) == ["N"]:
        verdict = "The game is over, and in misère play whoever cannot move has won."
    elif "D" in after or not isinstance(normal, Impartial):
        verdict = f"{mover} is to move, and wins by reaching a state that {other} loses on moving."
        results = {"P": f"{mover} wins", "N": f"{other} wins", "D": "a draw"}
        labels = (normal.move_label(position, move) for move in moves)
        rows = by_move(("move", f"with {other} to move"), labels, map(results.get, after))
    elif misere:
        verdict = "A move wins if it leads to a P-position of the misère game."
    else:
        verdict = "A move wins if it leads to a P-position."
    winners = [move for move, result in zip(moves, after, strict=True) if result == "P"]
    return WinningMoves(winners, normal, position, verdict, rows)


def _by_values(
    game: Combinatorial, position: Position, moves: list[State], valuer: Valuer
) -> WinningMoves:
    """Left wins by leaving a game ≥ 0, and Right by leaving one ≤ 0."""
    state, player = position
    forms = [valuer.form(game, move) for move in moves]
    signs = [valuer.calculator.relation(form, ZERO) for form in forms]
    good, bound = (">=", "≥") if player == MAX else ("<=", "≤")
    verdict = (
        f"The game is worth {spelt(valuer.form(game, state), LABEL_LIMIT)}. "
        f"{game.player_label(player)} is to move, and wins by leaving a value {bound} 0, since "
        f"{game.player_label(-player)} loses that on moving."
    )
    rows = by_move(
        ("move", "leaves", "which is"),
        (game.move_label(position, move) for move in moves),
        (spelt(form, LABEL_LIMIT) for form in forms),
        (f"{sign} 0" for sign in signs),
    )
    winners = [move for move, sign in zip(moves, signs, strict=True) if sign in good]
    return WinningMoves(winners, game, position, verdict, rows)


def checked_impartial(game: Any) -> Impartial:
    """The game, or an error that says why it has no Grundy value."""
    if isinstance(game, Misere):
        raise no_values(game)
    if not isinstance(checked := as_game(game), Impartial):
        raise GameError(
            f"{game!r} is a kind of partizan game, and only a gt.Impartial game has a Grundy "
            "value. Use gt.outcome or gt.number, or gt.compare it with a Nim heap."
        )
    return checked


def read_position(game: Any, position: Position) -> tuple[Combinatorial, State, int]:
    """The game under normal play, the state asked about, and who is to move."""
    normal = as_game(normal_play(game))
    if position is None:
        return normal, normal.state, normal.start[1]
    state, player = (game if isinstance(game, Misere) else normal).as_position(position)
    return normal, state, player


def form_at(game: Any, position: Position, valuer: Valuer) -> Form:
    """The canonical form of what a caller has asked about."""
    if isinstance(game, Misere):
        raise no_values(game)
    if isinstance(game, str) and position is None:
        game = read_game(game, valuer)
    normal, state, _ = read_position(game, position)
    try:
        return valuer.form(normal, state)
    except TooLarge as error:
        for own, _, _ in normal._pieces(state):
            if is_users(own) and not overrides(own, "parts"):
                raise TooLarge(
                    f"{error} {type(own).__name__} has no method parts(self, state), so each state "
                    "is valued whole. If play splits it into independent parts, return them there."
                ) from None
        raise


def classes_of(
    game: Combinatorial, states: Sequence[State], misere: bool, max_nodes: int
) -> list[str]:
    """Each state's outcome class."""
    positions = [(state, player) for state in states for player in (MAX, MIN)]
    found = outcomes_of(game, positions, misere, max_nodes)
    pairs = (
        _WINNER[MAX][a] + _WINNER[MIN][b] for a, b in zip(found[::2], found[1::2], strict=True)
    )
    return [CLASSES.get(pair, pair) for pair in pairs]


def outcomes_of(
    game: Combinatorial, positions: Sequence[Position], misere: bool, max_nodes: int
) -> list[str]:
    """For each position, "N" if the player to move wins, "P" if she loses, and "D" for a draw.

    Values and genera are far quicker for a game that falls into pieces. But a canonical form can
    be huge where the states are few, so any other game is played out.
    """
    states = [state for state, _ in positions]
    with suppress(Cyclic), state_count(max_nodes) as count:
        if isinstance(game, Impartial) and states:
            adds = game._splits_heaps or isinstance(game, Sum) or game._nim_heaps(states[0])
            if misere and adds:
                genera = Genera(count)
                return ["N" if genera.of(game, state).misere[0] else "P" for state in states]
            if not misere and game._lost(states[0]) is not None:
                return ["P" if game._lost(state) else "N" for state in states]
        if misere or not splits(game):
            return played_out(game, positions, misere, count)
        valuer, losing = Valuer(count), {MAX: "<=", MIN: ">="}
        signs = [valuer.calculator.relation(valuer.form(game, state), ZERO) for state in states]
        return ["NP"[sign in losing[p]] for sign, (_, p) in zip(signs, positions, strict=True)]
    solution = solved_from(Misere(game) if misere else game, positions, max_nodes)
    return ["DNP"[int(solution.value(each)) * each[1]] for each in positions]


def _promising_moves(game: Combinatorial, position: Position, count: Count) -> list[State]:
    """All the moves or, in misère Nim, those to a nim-sum of 0 or 1, since no other can win."""
    state, player = position
    if not isinstance(game, Impartial) or (heaps := game._nim_heaps(state)) is None:
        return list(dict.fromkeys(game._counted_options(state, player, count)))

    def unchanged(move: State) -> list[bool]:
        return [a == b for a, b in zip(heaps, game._nim_heaps(move) or (), strict=True)]

    moves = [move for total in (0, 1) for move in Nimbers(count).options_worth(game, state, total)]
    return sorted(moves, key=unchanged)


def parts_of(game: Combinatorial, state: State) -> list[tuple[Any, State]]:
    """Each term of a sum, or each part of one that splits, as a game and a state to show."""
    if isinstance(state, Within):
        return parts_of(*state)
    found = []
    for term, own in game._each(state) if isinstance(game, Sum) else [(game, state)]:
        parts = list(term.parts(own))
        found += [(term, part) for part in (parts if len(parts) > 1 else [own])]
    return found
