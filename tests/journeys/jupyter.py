"""A real Jupyter server and a real Chromium, for tests and benchmarks."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import psutil

from tests import seeds

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
BIN = Path(sys.executable).parent


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Server:
    def __init__(self, folder, address, process=None):
        self.folder, self.address, self.process = folder, address, process
        self.origin = "http://" + urlsplit(address).netloc
        self.port = urlsplit(address).port
        self.token = address.split("token=")[1]

    @property
    def pupils(self):
        """The address that --share prints."""
        return re.search(r"token=\w+\s.*?(http://\S+)", (self.folder / "server.log").read_text())[1]

    def url(self, path):
        return f"{self.origin}/{path}{'&' if '?' in path else '?'}token={self.token}"

    def ask(self, method, path):
        """Calls Jupyter's REST interface from outside any page."""
        request = Request(f"{self.origin}/{path}", method=method, headers={"Authorization": f"token {self.token}"})
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.loads(response.read() or "null")

    def write(self, name, *cells):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / "numbersense-lessons" / name)

    def open(self, page, name):
        page.goto(self.url(f"lab/workspaces/{Path(name).stem}/tree/{name}?reset"))
        wait_for_kernel(page)

    def run(self, page, name, *cells):
        self.write(name, *cells)
        self.open(page, name)
        run_all(page)


def wait_for_kernel(page):
    page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(timeout=90_000)


def run_all(page):
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


def _address(log, is_ours):
    """Jupyter's own commands print it before they listen. Ours must not, so they get no such grace."""
    printed = log.read_text().replace("//localhost:", "//127.0.0.1:")  # marimo's name for it
    if not (found := re.search(r"http://127\.0\.0\.1:(\d+)\S*token=\w+\s", printed)):
        return None
    with socket.socket() as probe:
        return found[0].strip() if is_ours or probe.connect_ex(("127.0.0.1", int(found[1]))) == 0 else None


@contextmanager
def serving(folder, *command):
    """Runs a command that prints its address, as a user whose home is `folder`."""
    (folder / "numbersense-lessons").mkdir(parents=True, exist_ok=True)
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("JUPYTER", "XDG_", "PYTHONPATH"))
    }
    path = f"{Path(command[0]).parent}{os.pathsep}{os.environ['PATH']}"
    environment = inherited | {"HOME": str(folder), "NUMBERSENSE_HOME": str(folder / "records"), "PATH": path}
    environment |= seeds.environment()
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, cwd=folder, stdout=output, stderr=output)
    try:
        while not (address := _address(log, is_ours=Path(command[0]).name == "numbersense")):
            try:
                process.wait(0.2)
            except subprocess.TimeoutExpired:
                continue
            raise RuntimeError(log.read_text())
        yield Server(folder, address, process)
    finally:
        # Jupyter can hang on its way out while a page is still connected.
        family = (
            [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
            if process.poll() is None
            else []
        )
        process.terminate()
        for straggler in psutil.wait_procs(family, timeout=10)[1]:
            with suppress(psutil.NoSuchProcess):
                straggler.kill()
        process.wait()


def lab(folder, programs=BIN, port=0):
    return serving(folder, programs / "numbersense", "lab", "--no-browser", "--port", str(port))


def app(folder, programs=BIN, flags=()):
    return serving(folder, programs / "numbersense", "--no-browser", "--port", "0", *flags)


def sharing(folder, room):
    return app(folder, flags=("--share", room, "--share-on", "127.0.0.1:0"))


def prefer(folder, plugin, **choices):
    """Sets one of the user's JupyterLab settings."""
    path = folder / ".jupyter/lab/user-settings" / f"{plugin}.jupyterlab-settings"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(choices))
