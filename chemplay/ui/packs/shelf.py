"""The packs that a teacher can set: their own, and the one that the server was given."""

from chemplay.errors import BadOption
from chemplay.packs.pack import Pack
from chemplay.packs.site import served_pack
from chemplay.store.database import Database
from chemplay.store.packs import Label, Packs

SERVED = "served"


def labels(database: Database) -> dict[str, Label]:
    served = served_pack()
    return Packs(database).labels() | ({SERVED: Label(served.name, served.holds)} if served else {})


def open_pack(database: Database, pack_id: str) -> Pack | None:
    """None for no id."""
    if pack_id != SERVED:
        return Packs(database).open(pack_id) if pack_id else None
    if (served := served_pack()) is None:
        raise BadOption("This server no longer has the pack that was set. Choose another.")
    return served
