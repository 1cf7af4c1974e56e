"""The package keeps the rules of systems and browsers that the tests cannot run on."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from numbersense.hosts import bundle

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


def test_no_style_rule_reaches_a_browser_nested():
    """Safari before 17.2 and Chrome before 120 drop some nested rules, so the build flattens them."""
    assert list(nested_selectors((bundle.STATIC / "view/base.css").read_text("utf-8")))
    lab = (ROOT / "numbersense/hosts/server/labextension/static/style.css").read_text("utf-8")
    page = re.search("<style>(.*)</style>", (bundle.STATIC / "app.html").read_text("utf-8"), re.DOTALL)[1]
    assert list(nested_selectors(bundle.styles() + lab + page)) == []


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
