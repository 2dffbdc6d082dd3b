"""A real JupyterHub on loopback, set up as docs/jupyterhub.md says."""

import re
import socket
import subprocess
from pathlib import Path

from tests.browser.servers import BIN, Server, wait_until

PROXY = ["npx", "--yes", "configurable-http-proxy@5.3.0"]
TEACHER = "first-teacher"

_DOCS = Path(__file__).parents[2] / "docs" / "jupyterhub.md"
# Anyone can log in, and every student's server runs as whoever runs the tests.
_FOR_THE_TESTS = """
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.Spawner.http_timeout = 90
c.ConfigurableHTTPProxy.command = {proxy!r}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
"""


class Hub(Server):
    """`environment` is for the class server alone."""

    def __init__(self, folder, **environment):
        super().__init__(folder, BIN / "jupyterhub")
        self.homes, ports = folder / "homes", _free_ports(3)
        self.service = f"http://127.0.0.1:{ports[2]}/services/chemplay/"
        environment["CHEMPLAY_DATA_DIR"] = str(self.data)
        documented = re.search(r"(?s)```py\n(.*?)```", _DOCS.read_text("utf-8"))[1]
        ours = f"configure_hub(c, port={ports[2]}, environment={environment!r})"
        facts = {"homes": f"{self.homes}/{{username}}", "proxy": PROXY, "ports": ports}
        config = _FOR_THE_TESTS.format(port=self.port, **facts)
        (folder / "jupyterhub_config.py").write_text(
            config + documented.replace("configure_hub(c)", ours)
        )

    def start(self):
        subprocess.run([*PROXY, "--version"], check=True, capture_output=True)  # It is fetched.
        super().start()
        wait_until(lambda: self.status("services/chemplay/health") == 200, 60)
        return self

    def log_in(self, page, name, then=""):
        page.goto(self.url + (then or "hub/login"))
        page.get_by_label("Username").fill(name)
        page.get_by_role("button", name="Sign in").click(timeout=90_000)
        return page

    def open_notebook(self, page, name, notebook):
        page.wait_for_url(f"{self.url}user/{name}/lab**", timeout=90_000)
        page.goto(f"{self.url}user/{name}/lab/tree/{notebook}?reset")


def _free_ports(count):
    probes = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports
