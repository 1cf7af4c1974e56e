"""Chromium plays the part of Safari on an iPad with iOS 18, on the static site."""

import base64
import io
import json

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from playwright.sync_api import expect

from numbersense.characters import photo
from tests.journeys.player import press
from tests.journeys.test_engines import HEIC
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


def make_a_character_from_a_photo(visitor, path):
    """The site has no Pillow, so a canvas must make the picture that an installed copy would."""
    drawing = Image.new("RGB", (1600, 1200), (190, 185, 175))
    ImageDraw.Draw(drawing).polygon([(300, 900), (1300, 900), (400, 300)], "firebrick", "black", 20)
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Somebody's phone"  # The orientation, and the maker.
    drawing.save(path, exif=exif)
    visitor.tap("studio", "tab=photo")
    visitor.choose("photo", HEIC)
    expect(visitor.notice).to_contain_text("Save it as a JPEG")
    visitor.choose("photo", path)
    addresses = visitor.screen.locator(".easel image").get_attribute("href"), photo.prepare(path.read_bytes())
    ours, installed = (Image.open(io.BytesIO(base64.b64decode(each.partition(",")[2]))) for each in addresses)
    assert ours.size == pytest.approx(installed.size, abs=3)
    assert max(ImageStat.Stat(ImageChops.difference(ours.resize(installed.size), installed)).mean) < 6
    assert not ours.getexif()


@pytest.mark.sweep
def test_from_safari_to_the_installed_app(page, web_host, tmp_path):
    def as_on_ios_18(route):
        worker = claiming({"userAgent": IPAD["userAgent"]}) + CRASHING
        route.fulfill(response=(response := route.fetch()), body=worker + response.text())

    web_host.refuses = "voice-"
    page.context.route("**/files/worker.*.js", as_on_ios_18)
    page.add_init_script(claiming(IPAD))
    page.goto(web_host.address)
    expect(page.locator(".art-installing")).to_have_count(3, timeout=PATIENCE_MS)
    screen = page.locator(".numbersense")
    press(screen, screen.locator('[data-tool="back"]'))
    visitor = Visitor(page, web_host, is_open=True)
    visitor.new_child("Mia")
    make_a_character_from_a_photo(visitor, tmp_path / "drawing.jpg")
    page.go_back()
    expect(visitor.button("studio")).to_be_visible()
    page.go_back()
    visitor.wait_for_home()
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
