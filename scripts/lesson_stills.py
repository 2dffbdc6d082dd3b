"""Retake the stills that stand in for widgets: uv run scripts/lesson_stills.py [LESSON ...]

It opens each lesson in the app, as a new student, and stores a picture of each output in the
notebook. Those of the puzzles and the bench also go in the package, for a server without anywidget.
"""

import base64
import io
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from chemplay.teaching.lessons import Lesson, find_lesson, lesson_names
from chemplay.ui.assets import still_file

ROOT = Path(__file__).parents[1]
WIDEST = 840
COLOURS = 48
HINT = "*This is a still. To use it, choose **Run All Cells** in JupyterLab, or start `chemplay`.*"


def main(names: list[str]) -> None:
    with app() as url, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1200, "height": 900}, reduced_motion="reduce")
        page.set_default_timeout(90_000)
        page.goto(f"{url}/notebooks/bench.ipynb")
        for key in ("start", "open:0:0", "tool:O", "open:1:0"):
            page.locator(f'[data-key="{key}"]').click()
        page.wait_for_selector(".cp-model")
        still_file("bench").write_bytes(picture(page.locator(".cp-root")))
        for lesson in map(find_lesson, names or lesson_names()):
            page.goto(f"{url}/lessons/{lesson.notebook}")
            retake(page, lesson)


def retake(page: Page, lesson: Lesson) -> None:
    path = ROOT / "lessons" / lesson.notebook
    notebook = nbformat.read(path, as_version=4)
    _, *calls = (cell for cell in notebook.cells if cell.cell_type == "code")
    expect(page.locator(".cp-root:not(:has(.cp-loading))")).to_have_count(
        len(calls), timeout=90_000
    )
    page.wait_for_timeout(500)
    for cell, shown in zip(calls, page.locator(".cp-root").all(), strict=True):
        cell.outputs = list(outputs(lesson, cell.source, shown))
    nbformat.write(notebook, path)


def outputs(lesson: Lesson, call: str, shown: Locator) -> Iterator[NotebookNode]:
    function, _, argument = call.removeprefix("chemplay.").partition("(")
    name = argument.strip('")')
    key = name.partition("/")[2]
    if function == "ask":
        question = lesson.questions[key]
        choices = [] if question.is_typed else [f"- {choice.text}" for choice in question.choices]
        yield output({"text/markdown": "\n".join([f"**{question.prompt}**", "", *choices])})
    elif function != "hand_in":
        png = picture(shown)
        if function == "puzzle":
            still_file(name).write_bytes(png)
        yield output({"image/png": base64.b64encode(png).decode(), "text/plain": name or function})
    if function != "figure":
        yield output({"text/markdown": HINT})


def output(data: dict[str, str]) -> NotebookNode:
    return nbformat.v4.new_output("display_data", data)


def picture(shown: Locator) -> bytes:
    """Small and in few colours, as thirty students may fetch it at once."""
    panel = shown.locator(".cp-table, .cp-free, .cp-panel").first
    image = Image.open(io.BytesIO(panel.screenshot())).convert("RGB")
    image.thumbnail((WIDEST, WIDEST), Image.Resampling.LANCZOS)
    png = io.BytesIO()
    image.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(png, "PNG", optimize=True)
    return png.getvalue()


@contextmanager
def app() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "chemplay", f"--port={port}", "--no-browser"]
        server = subprocess.Popen(command, env=os.environ | {"CHEMPLAY_DATA_DIR": data})
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/voila/render"
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
