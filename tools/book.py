"""Build the notebooks, the docs and the API reference as a static site in build/site."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import lite
import nbformat
from refresh import METADATA, NOTEBOOKS, WIDGET_VIEW, run

from gtlib.base.files import script

ROOT = NOTEBOOKS.parent
SOURCE, SITE = ROOT / "build" / "source", ROOT / "build" / "site"
RUN = re.compile(r"\b[Rr]un (?:the (?:next )?cells?|both cells|it again)\b")
PAGES = (
    "installing teaching questions homework nbgrader exams class-lists tree-formats own-game "
    "pictures combinatorial-games values api limits reference glossary performance contributing"
)


def without_kernel(path: Path) -> None:
    """Copy a notebook, run. Steppers and worksheets stay live, and other widgets become stills."""
    notebook = nbformat.read(path, as_version=4)
    run(notebook, path, store_widget_state=True)
    stored = notebook.metadata.get("widgets", {}).values()
    models = {key: model["state"] for each in stored for key, model in each["state"].items()}
    notebook.metadata = nbformat.from_dict(METADATA)
    link = f'<a class="gt-run" href="../lite/lab/index.html?path={path.name}">{{}}</a>'
    title, _, rest = notebook.cells[0].source.partition("\n")
    invitation = (
        f"{link.format('Run this chapter in your browser')}. This page is for reading: its "
        "steppers and worksheets work, but to run a cell or to check an answer, follow that link."
    )
    notebook.cells[0].source = f"{title}\n\n{invitation}\n{rest}"
    for cell in notebook.cells:
        outputs = cell.outputs if cell.cell_type == "code" else []
        outputs[:] = [o for o in outputs if "gt-dead" not in o.get("data", {}).get("text/html", "")]
        if cell.cell_type == "markdown":  # here there is no cell to run, so the words lead to one
            cell.source = RUN.sub(lambda words: link.format(words[0]), cell.source)
        for index, output in reversed(list(enumerate(outputs))):
            data = output.get("data", {})
            if "image/png" in data:
                about = output.metadata.get("image/png", {})
                cell.metadata["mystnb"] = {"image": {"alt": about.get("alt", "")}}
            if (view := data.get(WIDGET_VIEW)) is None:
                continue
            if reel := models[view["model_id"]].get("_reel"):
                text = json.dumps(reel).replace("<", "\\u003c")
                html = f'<div class="gt-reel"><script type="application/json">{text}</script></div>'
                outputs[index : index + 2] = [
                    nbformat.v4.new_output("display_data", {"text/html": html})
                ]
            else:
                note = f"<p><em>A still picture. {link.format('Open it live')}.</em></p>"
                outputs[index] = nbformat.v4.new_output("display_data", {"text/html": note})
    nbformat.write(notebook, SOURCE / "notebooks" / path.name)


def contents(caption: str, entries: list[str]) -> str:
    return f"\n```{{toctree}}\n:caption: {caption}\n:hidden:\n" + "\n".join(entries) + "\n```\n"


def main() -> None:
    os.environ["GTLIB_PROGRESS"] = "0"
    for folder in SOURCE, SITE:
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "docs", SOURCE / "docs")
    shutil.copytree(ROOT / "tools" / "book", SOURCE, dirs_exist_ok=True)
    (SOURCE / "notebooks").mkdir()
    notebooks = sorted(NOTEBOOKS.glob("*.ipynb"))
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(without_kernel, notebooks))

    widgets = ROOT / "gtlib" / "widgets"
    shutil.copy(widgets / "widgets.css", SOURCE / "static")
    # As a plain script, since a browser loads no module from a file:// address.
    player = script("player.js").split("export default")[0].replace("\nexport ", "\n")
    starter = SOURCE / "static" / "steppers.js"
    starter.write_text(f"(() => {{\n{player}{starter.read_text('utf-8')}}})();\n", "utf-8")

    index = (SOURCE / "index.md").read_text("utf-8")
    index += contents("The course", [f"notebooks/{path.stem}" for path in notebooks])
    index += contents("The manual", [f"docs/{page}" for page in PAGES.split()])
    (SOURCE / "index.md").write_text(index, "utf-8")
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-W", SOURCE, SITE], check=True)
    lite.build(SITE / "lite")
    page, joining = SITE / "lite/lab/index.html", (SOURCE / "edition.js").read_text("utf-8")
    html = page.read_text("utf-8").replace("</head>", f"<script>{joining}</script></head>")
    page.write_text(html, "utf-8")
    print(f"To see it: python -m http.server --directory {SITE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
