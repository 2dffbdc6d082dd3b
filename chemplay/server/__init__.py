"""The public names of two settings functions. A wheel also carries the notebooks in this folder."""

from chemplay.hosts.hub.settings import configure_hub
from chemplay.hosts.jupyter.settings import configure

__all__ = ["configure", "configure_hub"]
