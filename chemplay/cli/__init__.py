"""The `chemplay` command."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from chemplay.cli.arguments import parser
from chemplay.errors import ChemplayError


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    # Kernels must run in this Python, even if the user has registered another as "python3".
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console cannot show every name.
    try:
        # Each command is a module of this package, imported only if it is the one to run.
        failed = import_module(f"{__name__}.{options.command}").run(options)
    except ChemplayError as error:
        print(f"chemplay: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return int(bool(failed))
