"""Run the benchmarks, check that the answers agree, and rewrite the tables in the docs.

With arguments, run only the comparisons whose jobs have those names, and only print them.
"""

import json
import os
import platform
import re
import statistics
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any

import classroom
import clicks
import nbformat
import psutil
from nbclient import NotebookClient

HERE = Path(__file__).resolve().parent
PAGE = HERE.parent / "docs" / "performance.md"

# The work, gtlib's job, the repeats, and the jobs to compare it with, by their names in jobs.py.
COMPARISONS: list[tuple[str, str, int, dict[str, str]]] = [
    ("`game_tree` of tic-tac-toe", "tree", 5, {"tree_networkx_alone": "networkx alone, adding it"}),
    ("`colour` of that tree", "colour", 3, {"tree": "building it"}),
    ("`solve(TicTacToe())`", "solve", 15, {"solve_open_spiel": "OpenSpiel `value_iteration`"}),
    (
        "`alphabeta(TicTacToe(), table=True)`",
        "search",
        9,
        {
            "search_open_spiel": "OpenSpiel `alpha_beta_search`",
            "search_easyai": "easyAI `Negamax`, with a table",
            "search_easyai_depth_first": "easyAI's depth-first solver, with a table",
        },
    ),
    (
        "`alphabeta(TicTacToe())`",
        "search_no_table",
        9,
        {"search_open_spiel": "OpenSpiel `alpha_beta_search`"},
    ),
    ("`solve(ConnectFour(5, 4))`", "four_5x4", 3, {"four_5x4_dict": "bitboards and a dict"}),
    ("`solve(ConnectFour(5, 5))`", "four_5x5", 1, {}),
    *(
        (
            f"`oracle`, {words}",
            f"oracle_{name}",
            repeats,
            {f"oracle_{name}_mtdf": "bitbully `mtdf`"}
            | ({f"oracle_{name}_null": "bitbully `null_window`"} if name != "empty" else {}),
        )
        for name, words, repeats in (
            ("endings", "1,000 endings", 7),
            ("middles", "200 middle games", 3),
            ("openings", "30 openings", 1),
            ("empty", "the empty board", 1),
        )
    ),
    ("compiling the oracle, once", "oracle_compiling", 1, {}),
    ("`solve(MNK(4, 4, 4))`", "mnk_4x4", 1, {}),
    *(
        (
            f"`value(Domineering({size.replace('x', ', ')}))`",
            f"domineering_{size}",
            repeats,
            {f"domineering_{size}_cgt_py": "cgt-py (Rust)"}
            | ({f"domineering_{size}_pycgt": "pycgt"} if size != "5x5" else {}),
        )
        for size, repeats in (("4x5", 7), ("2x14", 3), ("5x5", 3))
    ),
    ("`value(Domineering(5, 5))`", "domineering_5x5", 1, {"domineering_5x5_pycgt": "pycgt"}),
    ("`value(Clobber('xoxo/oxox/xoxx'))`", "clobber", 5, {"clobber_pycgt": "pycgt"}),
    ("`value(ToadsAndFrogs('TTTT.....FFFF'))`", "toads", 7, {"toads_pycgt": "pycgt"}),
    *(
        (f"`value({game})`", job, 3, {f"{job}_cgt_py": "cgt-py (Rust)"})
        for game, job in (
            ("Amazons('x.../...o')", "amazons_2x4"),
            ("Amazons('x..../....o')", "amazons_2x5"),
            ("Amazons('x...../.....o')", "amazons_2x6"),
            ("Snort(grid_2d_graph(3, 4))", "snort_3x4"),
            ("Snort(petersen_graph())", "snort_petersen"),
            ("Snort(14)", "snort_14"),
            ("Col(grid_2d_graph(3, 4))", "col_3x4"),
            ("Col(grid_2d_graph(4, 4))", "col_4x4"),
            ("Col(24)", "col_24"),
        )
    ),
    ("`solve(DotsAndBoxes(3, 3))`", "dots_3x3", 1, {}),
    # A game has its moves a second time only if a row here shows that it pays.
    ("`solve(TicTacToe())`", "solve", 7, {"solve_by_moves": "its plain moves"}),
    *(
        (f"`value({game})`", job, 3, {f"{job}_plain": "its plain moves"})
        for game, job in (
            ("Domineering(4, 5)", "domineering_4x5"),
            ("Clobber('xoxo/oxox/xoxx')", "clobber"),
            ("Clobber('xoxoxo/oxoxox')", "clobber_2x6"),
            ("ToadsAndFrogs('TTTT.....FFFF')", "toads"),
            ("Col(grid_2d_graph(3, 4))", "col_3x4"),
        )
    ),
    ("`grundy_sequence(Kayles(1000))`", "kayles", 3, {}),
    ("`import gtlib`", "import_gtlib", 9, {"import_networkx": "`import networkx`"}),
    ("one step, in the kernel", "step", 5, {"step_draw_networkx": "`draw_networkx` to PNG"}),
]
# Where there is no peer: the published counts (John Tromp's, for Connect Four). Both are draws.
PUBLISHED = {"four_5x5": [69_763_700, 0], "mnk_4x4": [9_722_011, 0]}
PUBLISHED["dots_3x3"] = -3  # the second player wins by six boxes to three
PUBLISHED["kayles"] = 1  # heap 1000 is like heap 76, by the period of 12 (Guy and Smith)


def once(job: str) -> tuple[float, float, Any, float]:
    """CPU seconds, peak megabytes, the answer and the clock, from a new and cold process."""
    command = [sys.executable, str(HERE / "jobs.py"), job]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    return tuple(json.loads(done.stdout.splitlines()[-1]))


def compare(work: str, ours: str, repeats: int, peers: dict[str, str]) -> list[list[str]]:
    """The table's rows for one piece of work. The jobs take turns, so that they share any noise."""
    jobs = [ours, *peers]
    rounds = [[once(job) for job in jobs] for _ in range(repeats)]
    answers = [run[2] for runs in rounds for run in runs]
    if any(answer != PUBLISHED.get(ours, answers[0]) for answer in answers):
        raise SystemExit(f"The answers to {work} disagree: {answers}")
    seconds, megabytes, clock = (
        {job: statistics.median(runs[i][k] for runs in rounds) for i, job in enumerate(jobs)}
        for k in (0, 1, 3)
    )

    def cost(job: str) -> str:
        time = f"{seconds[job]:.3g} s" if seconds[job] >= 1 else f"{1000 * seconds[job]:.3g} ms"
        time += f" ({clock[job]:.3g} s by the clock)" * job.startswith("oracle")
        return f"{time}, {megabytes[job]:.0f} MB"

    def verdict(job: str) -> str:
        ratio = seconds[job] / seconds[ours]
        size = max(ratio, 1 / ratio)
        digits = 2 if size < 3 else 1 if size < 100 else 0
        return f"{size:,.{digits}f}× {'faster' if ratio >= 1 else '**slower**'}"

    rows = [[work, cost(ours), name, cost(job), verdict(job)] for job, name in peers.items()]
    return rows or [[work, cost(ours), "", "", ""]]


def notebook_row(path: Path) -> list[str]:
    """A notebook's time on the clock, kernel start included, and its kernel's peak memory."""
    notebook = nbformat.read(path, as_version=4)
    peak = f"import runpy; print(runpy.run_path({str(HERE / 'jobs.py')!r})['peak_megabytes']())"
    notebook.cells.append(nbformat.v4.new_code_cell(peak))
    started = time.monotonic()
    quiet, folder = ["--log-level=ERROR"], {"metadata": {"path": path.parent}}
    NotebookClient(notebook, extra_arguments=quiet, resources=folder).execute()
    megabytes = float(notebook.cells[-1].outputs[0].text)
    return [path.stem, f"{time.monotonic() - started:.0f} s", f"{megabytes:.0f} MB"]


def table(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    libraries = ", ".join(
        f"{n} {version(n)}"
        for n in (
            "networkx",
            "numpy",
            "open_spiel",
            "easyAI",
            "pycgt",
            "cgt-py",
            "numba",
            "bitbully",
        )
    )
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}; "
        f"Python {platform.python_version()}, {libraries}."
    )


def main(only: list[str]) -> None:
    os.environ["GTLIB_PROGRESS"] = "0"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or `import gtlib` would time the compiler
    once("import_gtlib")
    usual = {each[1] for each in COMPARISONS} - {"oracle_empty"}  # which takes minutes
    chosen = [each for each in COMPARISONS if each[1] in (only or usual)]
    rows = [row for each in chosen for row in compare(*each)]
    sections = {"peers": table(["work", "gtlib", "compared with", "that", "gtlib is"], rows)}
    if not only:
        headings = ["stepper", "click to paint", "at worst", "catching up", "updates"]
        notebooks = sorted((HERE.parent / "notebooks").glob("*.ipynb"))
        sections |= {
            "hardware": hardware(),
            "classroom": table(["command", "time"], classroom.measure()),
            "clicks": table(headings, clicks.measure()),
            "notebooks": table(["notebook", "time", "memory"], list(map(notebook_row, notebooks))),
        }
        text = PAGE.read_text(encoding="utf-8")
        for name, section in sections.items():
            block = rf"(<!-- {name} -->\n).*?(<!-- end -->)"
            text = re.sub(block, rf"\g<1>\n{section}\n\n\g<2>", text, count=1, flags=re.DOTALL)
        PAGE.write_text(text, encoding="utf-8")
    print(*sections.values(), sep="\n\n")


if __name__ == "__main__":
    main(sys.argv[1:])
