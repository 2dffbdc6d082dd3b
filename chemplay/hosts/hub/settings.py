"""What a Hub must be told, so that it runs the class server and its students can reach that."""

import sys
from typing import Any

from traitlets.config import Config
from traitlets.config.loader import LazyConfigValue

_NAME = "chemplay"
_ACCESS = f"access:services!service={_NAME}"
# The Hub's own defaults, which naming a role would otherwise take away.
_ROLES = {"user": ["self"], "server": ["users:activity!user", "access:servers!server"]}


def configure_hub(
    config: Config,
    *,
    teachers: str = "teachers",
    port: int = 8867,
    pack: str | None = None,
    **service: Any,
) -> None:
    """Call this with `c` at the end of a jupyterhub_config.py.

    `teachers` names their group. Any other keyword, such as `user` or `environment`, is one of
    the Hub's own settings for a service.
    """
    hub, spawner = config.JupyterHub, config.Spawner
    chemplay = [sys.executable, "-m", "chemplay"]
    ours = {
        "name": _NAME,
        "url": f"http://127.0.0.1:{port}",
        "command": [*chemplay, "hub", f"--teachers={teachers}", *[f"--pack={pack}"] * bool(pack)],
        "oauth_no_confirm": True,
        **service,
    }
    hub.services = [*_so_far(hub.services, []), ours]
    roles = {role["name"]: role for role in _so_far(hub.load_roles, [])}
    for name, usual in _ROLES.items():
        role = roles.get(name, {"name": name})
        roles[name] = role | {"scopes": [*role.get("scopes", usual), _ACCESS]}
    hub.load_roles = list(roles.values())
    path = "/".join(filter(None, [_so_far(hub.base_url, "").strip("/"), "services", _NAME]))
    address = {"CHEMPLAY_CLASS_SERVER": f"{ours['url']}/{path}/"}
    spawner.environment = address | _so_far(spawner.environment, {})
    spawner.cmd = _so_far(spawner.cmd, [*chemplay, "lab", "--hub", "--folder=~/chemplay"])


def _so_far(setting: Any, unset: Any) -> Any:
    return setting.get_value(unset) if isinstance(setting, LazyConfigValue) else setting
