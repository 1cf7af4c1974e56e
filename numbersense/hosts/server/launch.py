"""Starting a Jupyter server for one person: on localhost only, and behind a token."""

import logging
import os
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import TraitError
from traitlets.config import Config

from numbersense.core.checks import InputError, whole_number
from numbersense.hosts import bundle
from numbersense.hosts.server import login
from numbersense.hosts.server.extension import LESSONS_FOLDER
from numbersense.language import msg

HOST = "127.0.0.1"


class AppServer(ServerApp):
    default_services = ("auth",)  # type: ignore[assignment]  # no kernels, terminals or files: only the app


def app(port: int | None, browser: bool, pupils: str = "") -> None:
    page = "/numbersense/"
    config = _config(page, bundle.STATIC, port)
    config.IdentityProvider.login_handler_class = login.NeedsToken
    server = AppServer.instance(config=config)
    server.jpserver_extensions = {"numbersense.hosts.server.extension": True}
    server.initialize(argv=[], find_extensions=False)
    _serve(server, page, browser, pupils)


def lab(first_lesson: Path, port: int | None, browser: bool, pupils: str = "") -> None:
    from jupyterlab.labapp import LabApp

    logging.captureWarnings(True)  # hides deprecation notices of Jupyter's own, which would alarm a parent
    page = f"/lab/tree/{first_lesson.name}"
    config = _config(page, first_lesson.parent, port)
    # JupyterLab would otherwise ask the internet for news, updates and extensions.
    folders = [str(Path(__file__).parent / "config"), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    config.LabApp.update(
        news_url=None,
        check_for_updates_class="jupyterlab.NeverCheckForUpdate",
        extension_manager="readonly",
        default_url=page,
        open_browser=False,
        log_level="ERROR",
    )
    config.LanguageServerManager.autodetect = False  # it would start npm, to look for programmers' tools
    # Unencrypted, each kernel prints a warning about eavesdropping. Jupyter refuses the setting if it cannot encrypt.
    with suppress(TraitError):
        ServerKernelManager().transport_encryption = "auto"
        config.MappingKernelManager.transport_encryption = "auto"
    config.ServerApp.tornado_settings = {LESSONS_FOLDER: first_lesson.parent}
    _serve(LabApp.initialize_server(argv=[], config=config), page, browser, pupils)


def _config(page: str, folder: Path, port: int | None) -> Any:
    config = Config()
    config.IdentityProvider.token = secrets.token_hex(24)
    config.ServerApp.update(
        ip=HOST,
        port=_free_port(port),
        port_retries=0,
        root_dir=str(folder),
        default_url=page,
        open_browser=False,
        allow_root=True,
        answer_yes=True,
        log_level="ERROR",
    )
    if home := os.environ.get("NUMBERSENSE_HOME"):
        # Kernels start in their notebook's folder, where a relative path would mean another place.
        os.environ["NUMBERSENSE_HOME"] = str(Path(home).expanduser().absolute())
    return config


def _free_port(wanted: int | None) -> int:
    ports: Sequence[int] = range(8888, 8988)
    if wanted is not None:
        ports = [whole_number("input.whole-option", wanted, 0, 65535, option="--port")]
    for port in ports:
        try:
            with socket.create_server((HOST, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError:
            continue
    raise InputError(msg("launcher.port-taken", port=port))


def _serve(server: ServerApp, page: str, browser: bool, pupils: str) -> None:
    """`pupils` is the tablets' address, if they are being served too."""
    address = f"http://{HOST}:{server.port}{server.base_url.rstrip('/')}{page}?token={server.identity_provider.token}"
    server.io_loop.add_callback(_announce, address, pupils)  # once it is listening
    if browser:
        server.io_loop.add_callback(login.open_browser, server, page)
    server.start()


def _announce(address: str, pupils: str) -> None:
    for_tablets = [_with_address("launcher.pupils", pupils)] if pupils else []
    lines = _with_address("launcher.address", address), *for_tablets, str(msg("launcher.leave-open"))
    print("\n".join(lines), flush=True)


def _with_address(key: str, address: str) -> str:
    # A right-to-left language puts invisible marks round a value, and they would be copied as part of the address.
    return str(msg(key, address=address)).replace(f"\u2068{address}\u2069", address)
