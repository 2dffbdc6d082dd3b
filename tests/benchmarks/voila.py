"""Voilà with chemplay's settings, serving notebooks that a benchmark writes."""

import compileall
import tempfile
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

import chemplay
from tests.browser import servers

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Notebooks:
    def __init__(self, folder, server, browser):
        self.folder, self.server = folder, server
        self._context = browser.new_context(viewport={"width": 1366, "height": 768})

    def write(self, name, *sources):
        """It gives the notebook's address."""
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        return f"{self.server.url}voila/render/{name}.ipynb"

    @contextmanager
    def page(self):
        page = self._context.new_page()
        yield page
        page.goto("about:blank")  # This shuts its kernel down.
        page.close()
        servers.wait_until(lambda: not self.server.kernels())


@contextmanager
def notebooks():
    compileall.compile_dir(Path(chemplay.__file__).parent, quiet=1)  # As installing it would.
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        settings = "from chemplay.server import configure\nconfigure(get_config())"
        (folder / "voila.py").write_text(settings)
        command = (servers.BIN / "voila", "--port={port}", "--no-browser", "--Voila.ip=127.0.0.1")
        with servers.Server(folder, *command) as server:
            yield Notebooks(folder, server, servers.launch_chromium(playwright))
