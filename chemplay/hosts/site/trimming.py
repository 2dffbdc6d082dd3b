"""Making code and data quicker for a browser to download and read. What they do is unchanged."""

import ast
import json
import tomllib
from collections.abc import Mapping
from importlib.util import resolve_name

# These modules' work is done as the site is written, so a line takes the place of each.
STAND_INS = {
    # Python reads JSON in C, and TOML in Python. No page reads any TOML but our own data.
    "tomllib/__init__.py": b"from json import JSONDecodeError as TOMLDecodeError, loads",
    "jinja2/compiler.py": b"CodeGenerator = generate = None",
    "jinja2/lexer.py": b"Lexer = TokenStream = get_lexer = None",
    "jinja2/parser.py": b"Parser = None",
}

# These import some 280 modules, of which chemplay uses few.
_LAZY_PACKAGES = (
    "networkx",
    "networkx.algorithms",
    "networkx.algorithms.isomorphism",
    "networkx.algorithms.tree",
    "networkx.generators",
)
_ALWAYS_IMPORTED = ("lazy_imports", "exception", "utils", "classes", "convert")
_LOOK_UP = """
def __getattr__(name, offered={offered!r}):
    import pkgutil
    if name not in offered:
        raise AttributeError(f"module {{__name__!r}} has no attribute {{name!r}}")
    globals()[name] = found = pkgutil.resolve_name(offered[name])
    return found
"""


def toml_as_json(data: bytes) -> bytes:
    """Rewrite a data file for what stands in for `tomllib` in a browser."""
    return json.dumps(tomllib.loads(data.decode()), ensure_ascii=False).encode()


def trimmed(source: bytes) -> bytes:
    """Take out what is only for people and type checkers to read, which is over half of it."""
    try:
        tree = ast.parse(source)
    except SyntaxError:  # It is written for a later Python than this one.
        return source
    return ast.unparse(_Trimmer().visit(tree)).encode()


class _Trimmer(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            node.value = ast.Constant(".")  # Some libraries add to a docstring, so it is not empty.
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        if ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING"):
            node.body = [ast.Pass()]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        decorators = {ast.unparse(each) for each in node.decorator_list}
        if decorators & {"overload", "typing.overload"}:
            return ast.Pass()
        if not any(each.endswith(".register") for each in decorators):  # That one reads them.
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)


def with_lazy_networkx(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Have networkx import each of its algorithms when that is first used."""
    changed = dict(files)
    for package in _LAZY_PACKAGES:
        tree = ast.parse(files[path := _file_of(package, files)])
        offered: dict[str, str] = {}
        for node in [*tree.body]:
            if isinstance(node, ast.ImportFrom) and not _is_always_imported(node):
                offered |= _imported_by(node, package, files)
                tree.body.remove(node)
        changed[path] = (ast.unparse(tree) + _LOOK_UP.format(offered=offered)).encode()
    return changed


def _is_always_imported(node: ast.ImportFrom) -> bool:
    return f"{node.module}.{node.names[0].name}".split(".")[1] in _ALWAYS_IMPORTED


def _imported_by(node: ast.ImportFrom, package: str, files: Mapping[str, bytes]) -> dict[str, str]:
    """Say where each name that an import gives comes from, as "module" or "module:name"."""
    source = resolve_name("." * node.level + (node.module or ""), package)
    if node.names[0].name == "*":
        parent, _, name = source.rpartition(".")
        return ({name: source} if parent == package else {}) | _offered_by(source, files)
    return {
        each.asname or each.name: f"{source}.{each.name}"
        if _file_of(f"{source}.{each.name}", files)
        else f"{source}:{each.name}"
        for each in node.names
    }


def _offered_by(module: str, files: Mapping[str, bytes]) -> dict[str, str]:
    """Do the same for `from module import *`: it gives `__all__`, or what a package imports."""
    offered: dict[str, str] = {}
    for node in ast.parse(files[path := _file_of(module, files)]).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            return {name: f"{module}:{name}" for name in ast.literal_eval(node.value)}
        if isinstance(node, ast.ImportFrom) and path.endswith("/__init__.py"):
            offered |= _imported_by(node, module, files)
    return offered


def _file_of(module: str, files: Mapping[str, bytes]) -> str:
    stem = module.replace(".", "/")
    return next((path for path in (f"{stem}/__init__.py", f"{stem}.py") if path in files), "")
