"""JupyterLab, on the student's own copy of the notebooks."""

import os
import tempfile
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from chemplay.errors import BadOption
from chemplay.hosts.jupyter.notebook_files import HOME, copy_pages
from chemplay.hosts.jupyter.settings import configure


def serve(workspace: Path, host: str, port: int | None, *, open_browser: bool) -> None:
    config = _config_for(workspace)
    config.ServerApp.ip = host
    config.ServerApp.open_browser = open_browser
    if port is not None:
        config.ServerApp.port, config.ServerApp.port_retries = port, 0
    server = ServerApp.instance(config=config, jpserver_extensions={"jupyterlab": True})
    server.initialize([])
    server.start()


def serve_for_a_hub(workspace: Path) -> None:
    """Be a student's own server. The Hub says where to listen, and who may come in."""
    try:
        from jupyterhub.singleuser.extension import JupyterHubSingleUser
    except ImportError:
        raise BadOption("--hub needs the package jupyterhub, which this Python lacks.") from None
    # With a short path, kernels use sockets in it, and not ports that a classmate could listen to.
    with tempfile.TemporaryDirectory() as private:
        os.environ["JUPYTER_RUNTIME_DIR"] = private
        JupyterHubSingleUser.initialize_server([], config=_config_for(workspace)).start()


def _config_for(workspace: Path) -> Config:
    copy_pages(workspace)
    config = Config()
    configure(config)
    config.ServerApp.root_dir = str(workspace)
    config.ServerApp.default_url = config.LabApp.default_url = f"/lab/tree/{HOME}"
    # Containers run as root, and this command has no flag to say so.
    config.ServerApp.allow_root = True
    return config
