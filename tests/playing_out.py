"""Every game played to its end with the mouse, in whichever JupyterLab a page holds."""

import os
import random
import re
from pathlib import Path

from catalogue import NAMES, examples

OWN = (Path(__file__).parent / "own_games.py").read_text()
SETUP = f"""{OWN}
import networkx as nx
from gtlib.games import *
arrows = nx.MultiDiGraph([("a", "b"), ("b", "a"), ("b", "c"), ("c", "end"), ("a", "d")])
arrows.add_edges_from([("a", "c"), ("d", "end")], colour="B")
arrows.add_edges_from([("d", "d"), ("d", "c")], colour="R")
"""
# A catalogue game that is not here is played from the example in its docstring.
GAMES = [
    *("Amazons('x.../..../...o')", "Chess('r3k3/pp6/8/8/8/8/8/R3K1N1 w - - 94 80')", "Chomp(3, 4)"),
    *("Clobber('xoxo/oxox')", "CoinTurning('HTHHT', 'Mock Turtles')", "Col(nx.petersen_graph())"),
    *("ConnectFour()", "Cram(3, 4)", "DawsonsChess(9)", "Domineering(4, 4)", "DotsAndBoxes(3, 3)"),
    *("GraphGame(arrows, 'a')", "Hackenbush('BRB RG GBR')", "Hex(5)", "Hexapawn()"),
    *("Kayles(8)", "Loopy('over')", "MNK(4, 4, 3)", "Nim((3, 4, 5))", "Octal(9, '0.77')"),
    *("PongHauKi()", "Snort(6)", "Subtraction(12, {1, 3, 4})", "TicTacToe()"),
    *("ToadsAndFrogs('TT...FF')", "TopplingDominoes('LRELR')", "Wythoff((5, 8))"),
    *("Jumps('.LR.RL.LR.')", "Shy((('.',) * 3,) * 3)", "Splits((9,))"),
    *("Domineering(2, 2) + Hackenbush('BR') - Ends('xoox')", "gt.misere(Nim((2, 3)))"),
]
RUN = """async (source) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = 0;
    notebook.model.cells.get(0).sharedModel.setSource(source);
    await jupyterapp.commands.execute("notebook:run-cell");
}"""
DOTS = """(board) => [...board.querySelectorAll('.gt-view > svg > circle[r="4"]')]
    .map((dot) => dot.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def play_every_game(page, expect, setting):
    """The first cell of the open notebook is used. Every third game is between two people."""
    listed = {game.partition("(")[0] for game in GAMES}
    others = [next(iter(examples(name))) for name in NAMES if name not in listed]
    page.evaluate(RUN, SETUP)
    for number, game in enumerate(GAMES + others):
        level = "human" if number % 3 == 2 else 2
        page.evaluate(RUN, "")
        expect(page.locator(".gt-panel")).to_have_count(0)
        page.evaluate(RUN, f"gt.play({game}, level={level!r}, seed=0)")
        play_out(page, expect, f"{setting}-{number:02}")


def play_out(page, expect, name):
    board, chance = page.locator(".gt-panel"), random.Random(0)
    status = board.get_by_role("status")

    def act(click):
        version = board.get_attribute("data-version")
        click()
        expect(board).not_to_have_attribute("data-version", version, timeout=120_000)
        expect(status).not_to_contain_text("thinking")
        assert board.locator(".gt-error").all_inner_texts() == []

    def photograph(stage):
        if folder := os.environ.get("GTLIB_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{stage}.png")

    expect(status).to_be_visible()
    last = None
    for clicks in range(200):
        board.evaluate("board => board.scrollIntoView({block: 'nearest'})")
        if "The game is over" in status.inner_text():
            return photograph("end")
        if not clicks:
            photograph("rules")
            act(board.get_by_role("button", name="what the theory says").click)
            expect(board.locator(".gt-theory")).to_contain_text(re.compile("outcome|value|too big"))
            board.evaluate("board => board.scrollIntoView({block: 'nearest'})")
            photograph("theory")
            act(board.get_by_role("button", name="what the theory says").click)
        elif dots := board.evaluate(DOTS):
            if (dot := chance.choice(dots)) == last:
                page.wait_for_timeout(450)  # or it would be one double click
            act(lambda: page.mouse.click(*dot))
            last = dot
        else:  # several moves have the same clicks
            act(board.locator('button[data-action^="move:"]').first.click)
    raise AssertionError(f"{name} did not end")
