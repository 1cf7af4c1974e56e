"""The view alone, given scenes by hand."""

import json

import pytest
from playwright.sync_api import expect

from tests.journeys.gallery import IMPORTS_THE_VIEW

OPENS_A_VIEW = """
window.sent = [];
window.view = new View(document.body, (message) => sent.push(message), { offline: "Offline", tooOld: "" });
"""
VOICES = """() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => ["en-GB", "en-US", "est-EE", "es_MX", "es-ES"].map((lang) => ({ lang, localService: true })),
        speak: (utterance) => said.push([utterance.voice.lang, utterance.text]),
        cancel() {},
    } });
}"""
TABLE = [
    "div",
    {"class": "table"},
    ["button", {"data-move": "first"}, "First"],
    ["button", {"data-move": "second"}, "Second"],
    ["button", {"data-move": "third"}, "Third"],
    ["button", {"data-tool": "undo", "data-key": "u"}, "Undo"],
    ["button", {"data-tool": "replay"}, "Replay"],
]


@pytest.fixture
def show(page):
    page.clock.install()
    page.route("http://127.0.0.1/", lambda route: route.fulfill(content_type="text/html", body="<!doctype html>"))
    page.goto("http://127.0.0.1/")
    page.evaluate(VOICES)
    page.add_script_tag(content=IMPORTS_THE_VIEW + OPENS_A_VIEW, type="module")
    page.wait_for_function("window.view")

    def shown(language="en", direction="ltr", **changes):
        written = {"language": language, "direction": direction}
        frame = {"tree": TABLE, "say": "1 2", "lines": [{"key": "", "values": {}, "text": n} for n in "12"], "hold": 0}
        scene = {"revision": 1, "screen": "1", "phase": "move", "voices": ["en", "es"], "frames": [frame | written]}
        quiet = dict.fromkeys(("problem", "news", "warning", "busy"), "")
        page.evaluate("(scene) => view.receive(scene)", json.dumps(scene | written | quiet | changes))

    return shown


def acts(page):
    return page.evaluate("sent.map((message) => message.act)")


def test_a_pushed_scene_is_drawn_but_does_not_answer_a_tap(show, page):
    show()
    page.get_by_text("First").click()
    page.keyboard.press("u")
    show(revision=2, pushed=True)
    expect(page.locator(".numbersense")).to_have_attribute("data-revision", "2")
    page.clock.run_for(5000)
    expect(page.get_by_role("alert")).to_have_text("Offline")
    assert acts(page) == ["move"]
    show(revision=3)
    assert acts(page) == ["move", "undo"]


@pytest.mark.parametrize(("language", "voice"), [("en", "en-US"), ("es", "es-ES"), ("es-MX", "es_MX"), ("fr", None)])
def test_the_voice_is_in_the_scene_s_language(language, voice, show, page):
    show(language=language)
    expect(page.locator(".numbersense")).to_have_attribute("lang", language)
    page.clock.run_for(100)
    page.get_by_text("Replay").click()
    assert page.evaluate("said") == ([[voice, "1 2"]] if voice else [])


def test_a_language_with_no_clips_uses_the_device_s_voice_whatever_was_chosen(show, page):
    page.evaluate("localStorage.setItem('numbersense-voice', 'built-in')")
    show(language="es", voices=["en"])
    page.clock.run_for(100)
    page.get_by_text("Replay").click()
    assert page.evaluate("said") == [["es-ES", "1 2"]]
    assert "clips" not in acts(page)


@pytest.mark.parametrize(("direction", "key"), [("ltr", "ArrowRight"), ("rtl", "ArrowLeft")])
def test_an_arrow_key_goes_the_way_that_it_points(direction, key, show, page):
    show(direction=direction)
    page.get_by_text("First").focus()
    page.keyboard.press(key)
    expect(page.get_by_text("Second")).to_be_focused()
