"""Chromium plays the part of systems that are not here, by the rules in their sources."""

import json
import re

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.browser.player import press, wait_until_ready
from tests.helpers import play_out

# As on iOS, nothing is heard until speak() has been called inside a tap.
APPLE = """
window.heard = [];
let unlocked = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
Object.defineProperty(navigator, "languages", { value: [LANGUAGE] });
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => VOICES,
    speak(utterance) {
        unlocked ||= window.event?.type === "click";
        if (unlocked && utterance.text) heard.push(utterance.voice.name);
    },
    cancel() {},
} });
"""
SAFARI_VOICES = [
    {"name": name, "lang": language, "voiceURI": f"com.apple.{address}", "localService": True, "default": True}
    for name, language, address in [
        ("Albert", "en-US", "speech.synthesis.voice.Albert"),
        ("Malas noticias", "en-US", "speech.synthesis.voice.BadNews"),
        ("Eddy", "en-GB", "eloquence.en-GB.Eddy"),
        ("Karen", "en-AU", "voice.compact.en-AU.Karen"),
        ("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
        ("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
        ("Samantha", "en-US", "voice.compact.en-US.Samantha"),
    ]
]
# VS Code saves a file when a click on its link reaches the body, and in no other way.
VS_CODE = """() => {
    window.saved = [];
    document.body.addEventListener("click", (event) => {
        if (event.target.href?.startsWith("blob:")) saved.push(event.target.download);
    });
}"""


@pytest.fixture
def home_screen(app, page):
    def opened():
        page.goto(app.address)
        return page.locator(".numbersense")

    play_out(ns.practice("Mia", seed=1), most=1)
    return opened


def as_apple(page, language, voices):
    page.add_init_script(APPLE.replace("LANGUAGE", json.dumps(language)).replace("VOICES", json.dumps(voices)))


def tap(screen, selector):
    screen.page.wait_for_timeout(600)  # or it would be half of a double tap
    press(screen, screen.locator(selector).first)


def test_ios_speaks_from_the_first_tap(home_screen, page):
    as_apple(page, "en-US", SAFARI_VOICES[-1:])
    tap(home_screen(), '[data-tool="play"]')
    page.wait_for_function("heard.length", timeout=30_000)


def test_safari_gets_a_plain_voice_in_the_family_s_accent(home_screen, page):
    as_apple(page, "en-GB", SAFARI_VOICES)
    screen = home_screen()
    tap(screen, '[data-tool="play"]')
    tap(screen, '[data-move="start"]')
    for languages, voice in ((["en-GB"], "Daniel"), (["en-us"], "Samantha"), (["es-ES"], "Samantha")):
        page.evaluate("(languages) => { navigator.languages.splice(0, 1, ...languages); heard = []; }", languages)
        page.wait_for_timeout(600)
        screen.locator('[data-tool="replay"]').click()
        assert page.evaluate("heard.at(-1)") == voice


def test_with_no_voice_and_no_opus_linux_is_told_of_a_browser_that_has_one(home_screen, page):
    page.add_init_script("speechSynthesis.getVoices = () => []; Audio.prototype.canPlayType = () => '';")
    screen = home_screen()
    tap(screen, '[data-tool="play"]')
    tap(screen, '[data-move="start"]')
    wait_until_ready(screen)
    screen.locator('[data-tool="replay"]').click()
    expect(screen.get_by_role("alert")).to_contain_text(re.compile("Linux.*Firefox"))


def test_vs_code_sees_a_download(home_screen, page):
    screen = home_screen()
    tap(screen, '[data-tool="play"]')
    tap(screen, '[data-tool="studio"]')
    page.evaluate(VS_CODE)
    page.wait_for_timeout(600)
    with page.expect_download():
        screen.locator('[data-tool="save-png"]').click()
    assert page.evaluate("saved") == ["Mia.png"]


def test_only_a_browser_that_cannot_nest_rules_is_told_that_it_is_too_old(home_screen, page):
    message = "getComputedStyle(document.querySelector('.numbersense'), '::before').content"
    screen = home_screen()
    expect(screen.locator('[data-tool="play"]')).to_be_visible()
    assert page.evaluate(message) == "none"
    page.evaluate("""() => {
        for (const rule of document.styleSheets[0].cssRules)
            while (rule instanceof CSSStyleRule && rule.cssRules.length) rule.deleteRule(0);
    }""")
    assert "too old" in page.evaluate(message)
    expect(screen.locator('[data-tool="play"]')).to_be_hidden()
