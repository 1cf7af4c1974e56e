"""Chromium plays the part of Safari on the static site."""

import json

import pytest
from playwright.sync_api import expect

from numbersense.hosts import bundle
from tests.journeys.player import play_by_clicks, press
from tests.site.visitor import PATIENCE_MS, Visitor

CLAIMS = """for (const [name, value] of Object.entries(FACTS))
    Object.defineProperty(navigator, name, { value, configurable: true });"""
IPAD = {
    "vendor": "Apple Computer, Inc.",
    "platform": "MacIntel",
    "maxTouchPoints": 5,
    "userAgent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15",
}
# The instructions of garbage collection begin with 0xfb. On iOS 18 a module that has them compiles, and then crashes.
CRASHING = """{
    const { Module, compile } = WebAssembly;
    const check = (bytes) => {
        if (bytes.length < 1000 && bytes.includes(0xfb)) setTimeout(() => { throw new Error("Crashed"); });
        return bytes;
    };
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
    WebAssembly.compile = (bytes) => compile(check(bytes));
}"""
INSTALLED = """const match = matchMedia;
window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : match(query));"""
# A home screen app saves no link, and its share sheet opens only inside a tap.
HOME_SCREEN_APP = """navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
HTMLAnchorElement.prototype.click = () => {};
window.shared = [];
navigator.share = async ({ files }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    if (window.cancels) throw new DOMException("", "AbortError");
    shared.push([files[0].name, await files[0].slice(0, 6).text()]);
};"""


def claiming(facts):
    return CLAIMS.replace("FACTS", json.dumps(facts))


def test_python_starts_on_ios_18_without_webassemblys_garbage_collection(page, web_host):
    def as_on_an_ipad(route):
        worker = claiming({"userAgent": IPAD["userAgent"]}) + CRASHING
        route.fulfill(response=(response := route.fetch()), body=worker + response.text())

    page.context.route("**/files/worker.*.js", as_on_an_ipad)
    page.goto(web_host.address)
    expect(page.locator(".home, #loading.failed")).to_be_visible(timeout=PATIENCE_MS)
    assert page.locator("#loading").is_hidden()
    page.locator('[data-tool="practice"]').click()
    page.locator("input").fill("Mia")
    page.keyboard.press("Enter")
    assert play_by_clicks(page.locator(".numbersense"), most=2)[0].total() == 2


@pytest.mark.parametrize(
    ("facts", "device"),
    [
        ({}, "ipad"),
        ({"platform": "iPhone"}, "iphone"),
        ({"maxTouchPoints": 0}, "mac"),
        ({"maxTouchPoints": 0, "vendor": "Google Inc."}, ""),
        ({"platform": "Linux x86_64"}, ""),
    ],
)
def test_each_device_is_told_from_the_others(facts, device, page):
    source = (bundle.STATIC / "site/device.js").read_text("utf-8").replace("export ", "")
    assert page.evaluate(f"(facts) => {{ {source}; return appleDevice(facts); }}", IPAD | facts) == device


def test_safari_opens_on_the_steps_and_in_the_installed_app_only_a_shared_backup_counts(page, web_host):
    page.add_init_script(claiming(IPAD))
    page.goto(web_host.address)
    expect(page.locator(".art-installing")).to_have_count(3, timeout=PATIENCE_MS)
    screen = page.locator(".numbersense")
    for tool in ("back", "practice"):
        press(screen, screen.locator(f'[data-tool="{tool}"]'))
    screen.locator("input").fill("Mia")
    press(screen, screen.locator('[data-tool="add-name"]'))
    visitor = Visitor(page, web_host)
    visitor.tap("install")
    expect(screen).to_contain_text("first save a backup")
    page.add_init_script(INSTALLED + HOME_SCREEN_APP + "window.cancels = true;")
    visitor.reload()
    expect(screen).not_to_contain_text("Safari")

    visitor.tap("records")
    visitor.button("backup").click()
    (ready := screen.get_by_role("button", name="numbersense-backup")).tap()
    expect(screen).to_contain_text("No backup has been saved")
    page.evaluate("window.cancels = false")
    ready.tap()
    expect(screen).to_contain_text("The last backup was on")
