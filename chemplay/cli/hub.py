"""`chemplay hub`, which a JupyterHub runs as its service."""

import argparse
import asyncio
import os

from chemplay.errors import BadOption
from chemplay.packs.site import offer_pack
from chemplay.store.backups import keep_copies
from chemplay.store.database import default_database
from chemplay.teaching.notebooks import pages_root


def run(options: argparse.Namespace) -> None:
    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise BadOption("A JupyterHub runs this command itself. docs/jupyterhub.md says how.")
    from chemplay.hosts.hub import service  # Only a Hub's own Python can import it.

    os.umask(0o077)  # Students have accounts on this machine.
    offer_pack(options.pack)
    keep_copies(default_database())
    asyncio.run(service.serve(options.pages or pages_root(), options.teachers))
