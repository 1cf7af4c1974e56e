"""The link that opens the app in a browser."""

import socket
import sys
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from numbersense.hosts.server import login
from tests.journeys import jupyter


def visit(address, cookies):
    return build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies)).open(address)


@pytest.mark.parametrize(("command", "page"), [([], "/numbersense/"), (["lab"], ".ipynb")], ids=["app", "lab"])
def test_the_browser_gets_a_link_that_is_no_file_holds_no_token_and_works_once(command, page, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as told:
        told.settimeout(120)
        browser = tmp_path / "browser"
        browser.write_text(
            f"#!{sys.executable}\nimport socket, sys\n"
            f"socket.create_connection({told.getsockname()}).sendall(sys.argv[1].encode())\n"
        )
        browser.chmod(0o700)
        monkeypatch.setenv("BROWSER", str(browser))
        with jupyter.serving(tmp_path, jupyter.BIN / "numbersense", *command, "--port", "0") as server:
            with told.accept()[0] as call:
                link = call.recv(1000).decode()
            assert link.startswith(server.origin)
            assert server.token not in link
            own = CookieJar()
            assert visit(link, own).url.endswith(page)
            with pytest.raises(HTTPError, match="403") as refusal:
                visit(link, CookieJar())
            assert "Open the whole address" in refusal.value.read().decode()
            assert visit(link, own).url.endswith(page)


def test_a_ticket_needs_its_secret_and_runs_out(monkeypatch):
    ticket = login.Ticket()
    assert not ticket.use("0" * 48)
    assert ticket.use(ticket.secret)
    monkeypatch.setattr(login, "TICKET_SECONDS", -1)
    late = login.Ticket()
    assert not late.use(late.secret)


def test_a_caller_from_another_account_is_told_apart(tmp_path, monkeypatch):
    (tmp_path / "tcp").write_text(
        "sl local_address rem_address st tx_queue:rx_queue tr:tm->when retrnsmt uid\n"
        "0: 0100007F:C350 0100007F:22B8 01 00000000:00000000 00:00000000 00000000 1000\n"
        "1: 0100007F:C351 0100007F:22B8 01 00000000:00000000 00:00000000 00000000 1001\n"
        "2: 0100007F:22B8 0100007F:C351 01 00000000:00000000 00:00000000 00000000 1000\n"
    )
    monkeypatch.setattr(login, "CONNECTION_TABLES", [tmp_path / "tcp", tmp_path / "absent"])
    monkeypatch.setattr("os.getuid", lambda: 1000)
    assert [login.is_another_account(port, 8888) for port in (50000, 50001, 50002)] == [False, True, False]
