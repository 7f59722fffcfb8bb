"""What users have stored. The files in stored/ were made by earlier releases: never remake them."""

import gzip
import json
import pickle
import pickletools
import subprocess
import sys
from pathlib import Path

import pytest
from catalogue import NAMES, example

import gtlib as gt
from gtlib.exams.variants import answers_csv, variants
from gtlib.questions.kinds import Setting

STORED = Path(__file__).parent / "stored"
GRAPHS = {
    f"{file.name} {name}": stored
    for file in sorted(STORED.glob("*.pickle.gz"))
    for name, stored in pickle.loads(gzip.decompress(file.read_bytes())).items()
}
DOUBTFUL = json.loads((STORED / "doubtful-trees-1.json").read_bytes())


def named_in(data):
    """The modules of gtlib that a pickle would import."""
    words = {word for _, word, _ in pickletools.genops(data) if isinstance(word, str)}
    return {word for word in words if word.startswith("gtlib")}


@pytest.mark.parametrize("name", GRAPHS)
def test_a_pickled_graph_opens_whole_and_its_game_still_plays(name):
    if "chess" in name.lower() and "dawson" not in name.lower():
        pytest.importorskip("chess")
    data, expected = GRAPHS[name]
    graph = pickle.loads(data)
    game, values = graph.graph["game"], gt.colour(graph)
    assert [(game.label(graph.nodes[n]["position"]), values[n]) for n in graph] == expected
    start = graph.nodes[graph.graph["root"]]["position"]
    build = gt.game_tree if name.endswith("game_tree") else gt.position_graph
    again = build(game, None if start == game.start else start)
    assert list(again.nodes(data=True)) == list(graph.nodes(data=True))
    assert gt.colour(again) == values
    assert len(pickle.loads(pickle.dumps(graph))) == len(expected)


def test_a_pickled_value_is_that_value():
    for text, data in pickle.loads((STORED / "values-1.pickle").read_bytes()).items():
        assert pickle.loads(data) == pickle.loads(pickle.dumps(gt.value(text))) == gt.value(text)


@pytest.mark.parametrize("name", ["written", "bush", "misere", "nested", "partizan_sum"])
def test_an_old_pickle_loads_first_thing_in_a_new_process(name):
    data, expected = GRAPHS[f"trees-1.pickle.gz {name} game_tree"]
    code = "import pickle, sys; print(len(pickle.load(sys.stdin.buffer)))"
    done = subprocess.run([sys.executable, "-c", code], input=data, capture_output=True)
    assert int(done.stdout) == len(expected)


@pytest.mark.parametrize("name", [*NAMES, "[[1, 0], 2]", "{^, 1* | -{*2 | 1}} + 1", "*2 + *"])
def test_a_new_pickle_names_only_what_is_public(name):
    game = example(name) if name in NAMES else name
    if name == "CoinTurning":  # whose largest example may have a rule that cannot be pickled
        game = gt.games.CoinTurning("HTH", "Ruler")
    for played in [game] if "1*" in name else [game, gt.misere(game)]:
        data = pickle.dumps(graph := gt.position_graph(played))
        assert named_in(data) <= {"gtlib", f"gtlib.games.{name}"}
        assert list(gt.colour(pickle.loads(data)).values()) == list(gt.colour(graph).values())


def test_a_stored_tree_is_read_and_written_as_it_was():
    game = gt.read_tree(STORED / "tree.txt")
    assert f"{gt.to_text(game, outline=True)}\n".encode() == (STORED / "tree.txt").read_bytes()


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_stored_tree_with_two_readings_is_offered_back_whole(text):
    with pytest.raises(gt.GameError) as refusal:
        gt.from_text(text)
    offered = str(refusal.value).split("As it stands:\n")[1].splitlines()[0]
    nodes = gt.game_tree(gt.from_text(offered)).nodes(data=True)
    assert [[list(path), at["player"], at["score"]] for path, at in nodes] == DOUBTFUL[text]


def test_a_seed_gives_the_tree_that_it_gave():
    for seed, text in json.loads((STORED / "seeds.json").read_bytes()).items():
        assert gt.to_text(gt.random_tree(int(seed) if seed.isdigit() else seed)) == text


def test_a_seed_gives_the_answers_csv_that_it_gave():
    papers = variants(7, 3, ["colour", "minimax", "alphabeta", "decision", "grundy"], Setting())
    assert answers_csv(papers) == (STORED / "answers.csv").read_bytes()
