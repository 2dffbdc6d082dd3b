"""`chemplay lab`."""

import argparse

from chemplay.errors import BadOption
from chemplay.hosts.jupyter import lab
from chemplay.packs.site import offer_pack
from chemplay.store.backups import keep_copies
from chemplay.store.database import default_database
from chemplay.store.folder import data_folder


def run(options: argparse.Namespace) -> None:
    if options.prefix != "/" or options.pages or options.kernels is not None:
        flag = "--pages" if options.pages else "--prefix" if options.prefix != "/" else "--kernels"
        raise BadOption(f"{flag} is for the app, and not for chemplay lab.")
    offer_pack(options.pack)
    workspace = (options.folder or data_folder() / "workspace").expanduser().resolve()
    keep_copies(default_database())
    if options.hub:
        lab.serve_for_a_hub(workspace)
    else:
        lab.serve(workspace, options.host, options.port, open_browser=not options.no_browser)
