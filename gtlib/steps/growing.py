"""Filming the two searches that grow a tree: proof-number search, and Monte Carlo tree search."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from gtlib.base.errors import GameError, TooLarge
from gtlib.base.numbers import whole_number
from gtlib.base.words import counted, listed, number_text
from gtlib.game import MAX, Game, Path, Position
from gtlib.pictures.geometry import NODE_LIMIT
from gtlib.pictures.looks import RESULTS, Look, Worth
from gtlib.pictures.names import Names, move_name, player_name
from gtlib.rules.checked import Cyclic, Rules, checked_player
from gtlib.search import monte_carlo, proof_numbers
from gtlib.search.monte_carlo import Playout, Tally
from gtlib.search.proof_numbers import Goal
from gtlib.steps.film import Film, Quiz, Request, Step, choice, step_at
from gtlib.trees import game_tree

_WHOLE = 60  # nodes: a tree this small is drawn whole, and any other only as far as it was grown


def _rules(request: Request) -> Rules:
    if not isinstance(request.subject, Game):
        raise GameError("This search grows a tree of its own. Pass the game, not a graph.")
    return Rules(request.subject, request.position)


def _names(rules: Rules, grown: Mapping[Path, Position]) -> Names:
    tree = proof_numbers.tree_of(rules, grown)
    with suppress(TooLarge, Cyclic):
        tree = game_tree(rules.game, rules.given, max_nodes=_WHOLE)
    names = Names(tree)
    names.estimated = False
    return names


def _path(line: Iterable[Goal | Tally]) -> Path:
    return tuple(node.move for node in line)[1:]


def _grown(line: list[Goal] | list[Tally]) -> dict[Path, Position]:
    nodes = {_path(line): line[-1].position}
    for child in line[-1].children:
        nodes |= _grown([*line, child])  # type: ignore[arg-type]
    return nodes


def prove_film(request: Request, player: int = MAX) -> Film:
    """Each leaf that is chosen, and then its expansion. A node shows its two numbers."""
    rules, player = _rules(request), checked_player(player)
    limit = min(request.max_nodes, NODE_LIMIT)
    try:  # once to learn the tree, which the captions need, and then again to watch
        root, count = proof_numbers.search(rules, player, limit)
    except TooLarge:
        raise TooLarge(
            "This proof is too big to step through. Start from a later position=."
        ) from None
    names, hero = _names(rules, _grown([root])), player_name(rules.game, player)
    steps: list[Step] = []

    def look(goal: Goal) -> Look:
        text = ", ".join(number_text(n).lstrip("+") for n in (goal.proof, goal.disproof))
        if goal.proof and goal.disproof:
            return Look(Worth(text))
        meaning = "disproved: {} cannot force a win" if goal.proof else "proved: {} wins"
        paint = RESULTS[-player if goal.proof else player]._replace(meaning=meaning, side=player)
        return Look(Worth(text, paint))

    def see(kind: str, line: list[Goal]) -> None:
        path, leaf, question = _path(line), line[-1], None
        changes = {path[:ply]: look(goal) for ply, goal in enumerate(line)}
        if kind == "start":
            changes = dict.fromkeys(names.graph, Look(faded=True)) | changes
            caption = (
                f"Can {hero} force a win? Each node shows its proof number and its disproof "
                "number: the fewest open leaves that might show that it is a win, or is not."
            )
        elif kind == "choose":
            reasons = [_why_next(names, path[:ply], goal) for ply, goal in enumerate(line[:-1])]
            caption = " ".join([*reasons[-3:], f"So {names.node(path)} is expanded next."])
            question = _next_question(names, line)
        else:
            changes |= {(*path, child.move): look(child) for child in leaf.children}
            children = counted(len(leaf.children), "child", "children")
            least, total = ("proof", "disproof")[:: 1 if leaf.ours else -1]
            caption = (
                f"{names.node(path, opening=True)} gets its {children}. "
                f"{names.player(path)} moves there, so it takes their least {least} number and the "
                f"sum of their {total} numbers: {changes[path].value}."
            )
            if path:
                caption += f" The root now has {changes[()].value}."
        if not (line[0].proof and line[0].disproof):
            verdict = "cannot" if line[0].proof else "can"
            caption += f" So {hero} {verdict} force a win. That took {counted(count, 'node')}."
        steps.append(step_at(path, caption, changes, question=question))

    proof_numbers.search(rules, player, limit, see)
    return Film(names, steps, request, True)


def _why_next(names: Names, path: Path, goal: Goal) -> str:
    child, kind = goal.next(), "proof" if goal.ours else "disproof"
    return (
        f"At {names.node(path)}, {names.player(path)} moves, and the least {kind} number is "
        f"{number_text(getattr(child, kind))}, at {names.node((*path, child.move))}."
    )


def _next_question(names: Names, line: list[Goal]) -> Quiz | None:
    """About the last real choice on the way down."""
    for ply, goal in reversed(list(enumerate(line[:-1]))):
        path, kind = _path(line[: ply + 1]), "proof" if goal.ours else "disproof"
        if len(goal.children) > 1:
            wrong = f"{names.player(path)} moves here: take the first with the least {kind} number."
            replies = {names.node((*path, child.move)): wrong for child in goal.children}
            answer = names.node((*path, goal.next().move))
            prompt = "The search comes down to the marked node. Which child does it go on to?"
            return choice(prompt, path, answer, replies)
    return None


def mcts_film(request: Request, playouts: int = 20, seed: int | str = 0) -> Film:
    """Four steps for each playout. A node shows the total of its scores over its visits."""
    rules, grown = _rules(request), dict[Path, Position]()
    if request.quiz:
        raise GameError("Playouts are random, so there is no quiz on them. Leave out quiz=.")
    if whole_number("playouts", playouts, 1) > 300:
        raise TooLarge("A stepper shows at most 300 playouts. Pass fewer.")

    def note(playout: Playout) -> None:
        grown.update({(): rules.root, _path(playout.line): playout.line[-1].position})

    advice = monte_carlo.search(rules, playouts, seed, request.max_nodes, note)
    names = _names(rules, grown)
    opening = (
        "Each node will show the total of the scores of the playouts through it and, after a "
        "stroke, how many they were. A playout has four phases."
    )
    steps = [Step(opening, dict.fromkeys(names.graph, Look(faded=True)) | {(): _tally(0, 0)})]
    monte_carlo.search(
        rules, playouts, seed, request.max_nodes, lambda p: steps.extend(_phases(names, p))
    )
    ending = (
        f"The move tried most is the one to {names.node((advice.move,))}: "
        f"{counted(advice.visits[advice.move], 'time')}, with an average score of "
        f"{advice.value:.2f}."
    )
    return Film(names, [*steps, Step(ending, edges=[((), (advice.move,))])], request, True)


def _tally(total: float, visits: int) -> Look:
    return Look(Worth(f"{number_text(round(total, 2))}/{visits}"))


def _phases(names: Names, playout: Playout) -> list[Step]:
    line, path, score = playout.line, _path(playout.line), names.value(playout.score)
    chosen = path if line[-1].visits else path[:-1]
    select = "The root has a move that is still untried, so we go no further."
    if chosen:
        node, child = line[len(chosen) - 1 : len(chosen) + 1]
        average, bonus = node.appeal(child, *playout.ends)
        select = (
            f"Take the most appealing child at each node, down to {names.node(chosen)}. For "
            f"{names.player(chosen[:-1])}, on a scale from 0 to 1, its average is "
            f"{average:.2f}, and its bonus for being little tried is {bonus:.2f}."
        )
    expand = f"Add {names.node(path)} to the tree."
    if chosen == path:
        expand = "The game is over there, so there is nothing to add."
    moves, position = [], line[-1].position
    for move in playout.moves[:8]:
        moves.append(move_name(names.game, position, move))
        position = names.game.play(position, move)
    played = f"Play on at random, for {counted(len(playout.moves), 'ply', 'plies')}"
    played += f" ({listed(moves)})." if len(moves) == len(playout.moves) else "."
    totals = {path[:n]: _tally(t.total + playout.score, t.visits + 1) for n, t in enumerate(line)}
    back_up = f"Add {score} to the total of every node on the line, and 1 to its count."
    played = played if moves else "No move is left."
    return [
        step_at(chosen, f"Playout {line[0].visits + 1}. Select: {select}", {}),
        step_at(path, f"Expand: {expand}", {} if chosen == path else {path: _tally(0, 0)}),
        step_at(path, f"Simulate: {played} The score is {score}.", {}),
        step_at(path, f"Back up: {back_up}", totals),
    ]
