"""Systems that are not here. Their rules are checked against the files, or a stand-in plays their part."""

import re
import socket
import sys
import tomllib
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from numbersense.hosts import bundle
from tests.journeys import jupyter

ROOT = Path(__file__).parents[2]


def nested_selectors(sheet):
    """Those of the rules that stand inside another rule."""
    around = []
    for before, mark in re.findall(r"([^{};]*)([{};])", re.sub(r'/\*.*?\*/|"[^"]*"', "", sheet, flags=re.DOTALL)):
        if mark == "{":
            if any(not outer.startswith("@") for outer in around):
                yield from (selector.strip() for selector in re.sub(r"\(.*?\)", "", before).split(","))
            around.append(before.strip())
        elif mark == "}":
            around.pop()


def test_no_nested_rule_starts_with_a_tag_name():
    """Safari before 17.2 and Chrome before 120 drop such a rule. Write `& button`."""
    sheets = {sheet.name: sheet.read_text("utf-8") for sheet in (ROOT / "numbersense").rglob("*.css")}
    sheets["app.html"] = re.search("<style>(.*)</style>", (bundle.STATIC / "app.html").read_text("utf-8"), re.DOTALL)[1]
    nested = [(name, selector) for name, sheet in sheets.items() for selector in nested_selectors(sheet)]
    assert len(nested) > 300
    assert [(name, selector) for name, selector in nested if selector[0].isalpha()] == []


def test_the_readme_has_commands_for_powershell_5():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert "&&" not in readme
    (windows,) = re.findall(r"```powershell\n(.*?)```", readme, re.DOTALL)
    assert "/" not in windows
    assert "--prefer-binary" in windows
    assert windows.endswith("\\numbersense lab\n")


def required_on(platform, machine):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    system = {"sys_platform": platform, "platform_machine": machine}
    return {r.name: r.specifier for r in map(Requirement, listed) if not r.marker or r.marker.evaluate(system)}


def test_nothing_that_lacks_a_wheel_is_asked_for():
    arm, intel_mac = required_on("win32", "ARM64"), required_on("darwin", "x86_64")
    assert not {"uharfbuzz", "pi-heif"} & arm.keys()
    assert "7.18.0" not in arm["nbconvert"]
    assert "7.18.0" not in intel_mac["nbconvert"]
    assert "26.2.0" not in intel_mac["argon2-cffi-bindings"]
    for others in (intel_mac, required_on("win32", "AMD64"), required_on("darwin", "arm64")):
        assert {"uharfbuzz", "pi-heif"} <= others.keys()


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
    from numbersense.hosts.server import entrance

    ticket = entrance.Ticket()
    assert not ticket.use("0" * 48)
    assert ticket.use(ticket.secret)
    monkeypatch.setattr(entrance, "TICKET_SECONDS", -1)
    late = entrance.Ticket()
    assert not late.use(late.secret)


def test_a_caller_from_another_account_is_told_apart(tmp_path, monkeypatch):
    from numbersense.hosts.server import entrance

    (tmp_path / "tcp").write_text(
        "sl local_address rem_address st tx_queue:rx_queue tr:tm->when retrnsmt uid\n"
        "0: 0100007F:C350 0100007F:22B8 01 00000000:00000000 00:00000000 00000000 1000\n"
        "1: 0100007F:C351 0100007F:22B8 01 00000000:00000000 00:00000000 00000000 1001\n"
        "2: 0100007F:22B8 0100007F:C351 01 00000000:00000000 00:00000000 00000000 1000\n"
    )
    monkeypatch.setattr(entrance, "CONNECTION_TABLES", [tmp_path / "tcp", tmp_path / "absent"])
    monkeypatch.setattr("os.getuid", lambda: 1000)
    assert [entrance.is_another_account(port, 8888) for port in (50000, 50001, 50002)] == [False, True, False]
