"""A real JupyterHub, with its proxy and a server for each teacher, all on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from numbersense.hosts.tablets.addresses import VARIABLE
from tests import seeds
from tests.journeys.jupyter import BIN

LOOPBACK = "127.0.0.1"
NODE_PROGRAMS = Path(__file__).parents[2] / ".ci/node_modules/.bin"
PROXY = shutil.which("configurable-http-proxy") or shutil.which("configurable-http-proxy", path=NODE_PROGRAMS)
PASSWORD = secrets.token_urlsafe()  # whoever logs in can run code as the tester
PATIENCE_SECONDS = 120

CONFIG = """
def withhold_sharing(spawner):
    if spawner.user.name in {without_sharing!r}:
        spawner.environment = {{k: v for k, v in spawner.environment.items() if k != {variable!r}}}

c.Spawner.pre_spawn_hook = withhold_sharing
"""


class Hub:
    def __init__(self, folder, port, process):
        self.folder, self.origin, self._process = folder, f"http://{LOOPBACK}:{port}", psutil.Process(process.pid)
        self._seen = {self._process}

    def home_of(self, teacher):
        return self.folder / "homes" / teacher

    def app_of(self, teacher):
        return f"{self.origin}/user/{teacher}/numbersense/"

    def log_in(self, page, teacher):
        """Returns once their server has sent them to the app."""
        page.goto(self.origin)
        page.get_by_label("Username").fill(teacher)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(self.app_of(teacher))

    def processes(self):
        """They are remembered, because the proxy and the servers would outlive a hub that crashed."""
        with suppress(psutil.NoSuchProcess):
            self._seen.update(self._process.children(recursive=True))
        return [process for process in self._seen if process.is_running()]

    def listening(self):
        found = set()
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                found |= {each.laddr for each in process.net_connections() if each.status == psutil.CONN_LISTEN}
        return found


def _free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()[1] for _ in range(count)]


def _servers_environment(folder):
    """The servers see no network, so a fault in the product cannot make one listen beyond loopback."""
    (stand_ins := folder / "stand-ins").mkdir()
    (stand_ins / "ifaddr.py").write_text("def get_adapters():\n    return []\n")
    path = os.pathsep.join([str(stand_ins), *seeds.environment().values()])
    return {VARIABLE: LOOPBACK, "PYTHONPATH": path, seeds.FOLDER_VARIABLE: os.environ[seeds.FOLDER_VARIABLE]}


def _configure(folder, without_sharing):
    """Gives the port that browsers go to."""
    public, proxy_api, hub_api = _free_ports(3)
    settings = {
        "JupyterHub": {
            "bind_url": f"http://{LOOPBACK}:{public}",
            "hub_bind_url": f"http://{LOOPBACK}:{hub_api}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {"command": [PROXY], "api_url": f"http://{LOOPBACK}:{proxy_api}"},
        "Authenticator": {"allow_all": True},
        "DummyAuthenticator": {"password": PASSWORD},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(folder / "homes" / "{username}")},
        "Spawner": {
            "ip": LOOPBACK,
            "args": ["--allow-root"],
            "default_url": "/numbersense/",
            "environment": _servers_environment(folder),
            "http_timeout": PATIENCE_SECONDS,
            "start_timeout": PATIENCE_SECONDS,
        },
    }
    lines = [f"c.{part}.{name} = {value!r}" for part, values in settings.items() for name, value in values.items()]
    hook = CONFIG.format(without_sharing=list(without_sharing), variable=VARIABLE)
    (folder / "jupyterhub_config.py").write_text("\n".join([*lines, hook]))
    return public


def _wait_until_up(process, log):
    for _ in range(PATIENCE_SECONDS * 5):
        if "JupyterHub is now running" in log.read_text():
            return
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
            break
    raise RuntimeError(log.read_text())


@contextmanager
def running(folder, without_sharing=()):
    """Its administrator lets tablets join, except for the accounts in `without_sharing`."""
    port, log = _configure(folder, without_sharing), folder / "hub.log"
    withheld = ("JUPYTER", "NUMBERSENSE_", "XDG_", "PYTHONPATH")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(withheld)}
    environment |= {"HOME": str(folder), "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    with log.open("w") as output:
        process = subprocess.Popen([BIN / "jupyterhub"], env=environment, cwd=folder, stdout=output, stderr=output)
    hub = Hub(folder, port, process)
    try:
        _wait_until_up(process, log)
        hub.processes()
        yield hub
    finally:
        family = hub.processes()
        process.terminate()
        for straggler in psutil.wait_procs(family, timeout=10)[1]:
            with suppress(psutil.NoSuchProcess):
                straggler.kill()
        process.wait()
