"""Pin what a site runs on: python -m scripts.pin_site_runtime

It writes chemplay/hosts/site/data/runtime.toml. Each wheel is the one in uv.lock.
"""

import hashlib
import tomllib
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parents[1]
PINS = ROOT / "chemplay/hosts/site/data/runtime.toml"
FROM_NPM = {"pyodide": ("pyodide", "314.0.8"), "rdkit": ("@rdkit/rdkit", "2026.9.1")}
FROM_PYPI = """
    alembic jinja2 mako markupsafe mistune msgspec networkx
    openclatura sqlalchemy typing-extensions
""".split()
# In order of choice. MarkupSafe has neither of the first two, but works without its extension.
WHEELS = ("py3-none-any", "cp314-pyemscripten_2026_0_wasm32", "cp314-cp314-manylinux2014_x86_64")


def locked_wheels() -> dict[str, dict[str, object]]:
    """Choose a wheel for each package. Where two versions are locked, the later comes last."""
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    pins: dict[str, dict[str, object]] = {}
    for package in (each for each in locked if each["name"] in FROM_PYPI):
        wheel = next(each for tag in WHEELS for each in package["wheels"] if tag in each["url"])
        digest = wheel["hash"].removeprefix("sha256:")
        pins[package["name"]] = {"url": wheel["url"], "sha256": digest, "size": wheel["size"]}
    return pins


def npm_package(name: str, version: str) -> dict[str, object]:
    url = f"https://registry.npmjs.org/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
    with urlopen(url) as response:
        data = response.read()
    return {"url": url, "sha256": hashlib.sha256(data).hexdigest(), "size": len(data)}


def main() -> None:
    pins = {name: npm_package(*package) for name, package in FROM_NPM.items()} | locked_wheels()
    entry = '\n[{name}]\nurl = "{url}"\nsha256 = "{sha256}"\nsize = {size}\n'
    entries = "".join(entry.format(name=name, **pin) for name, pin in pins.items())
    PINS.write_text(f"# Written by scripts/pin_site_runtime.py.\n{entries}", "utf-8")


if __name__ == "__main__":
    main()
