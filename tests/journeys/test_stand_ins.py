"""Chromium plays the part of systems that are not here, by the rules in their sources."""

import json
import re

import pytest
from playwright.sync_api import expect

import numbersense as ns
from tests.helpers import play_out
from tests.journeys.player import press, wait_until_ready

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

# Web Audio counts as ambient, which the switch silences, unless the page has said that it is playback.
SILENT_SWITCH = """speechSynthesis.getVoices = () => [];
navigator.audioSession = { type: "auto" };
window.audible = [];
AudioBufferSourceNode.prototype.start = () => audible.push(navigator.audioSession.type === "playback");
AudioBufferSourceNode.prototype.stop = () => {};"""
# Before iOS 18.4. What a browser says of a type is about its <audio>, so it may say yes and then fail all the same.
NO_OPUS = """Audio.prototype.canPlayType = () => CLAIM;
AudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("Decoding failed", "EncodingError"));
localStorage.setItem("numbersense-voice", "built-in");"""
IPHONE = "delete Element.prototype.requestFullscreen; delete Document.prototype.fullscreenEnabled;"
# It saves no link, and its share sheet opens only inside a tap.
HOME_SCREEN_APP = """navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
HTMLAnchorElement.prototype.click = () => {};
window.shared = [];
navigator.share = async ({ files }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    if (window.cancels) throw new DOMException("", "AbortError");
    shared.push([files[0].name, await files[0].slice(0, 6).text()]);
};"""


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


def test_the_silent_switch_does_not_silence_the_voice(home_screen, page):
    page.add_init_script(SILENT_SWITCH)
    tap(home_screen(), '[data-tool="play"]')
    page.wait_for_function("audible.length")
    assert all(page.evaluate("audible"))


@pytest.mark.parametrize("claim", ["", "probably"])
def test_with_no_opus_the_devices_voice_takes_over_and_the_setting_says_so(claim, home_screen, page):
    as_apple(page, "en-US", SAFARI_VOICES[-1:])
    page.add_init_script(NO_OPUS.replace("CLAIM", json.dumps(claim)))
    screen = home_screen()
    tap(screen, '[data-tool="play"]')
    page.wait_for_function("heard.length", timeout=30_000)
    tap(screen, '[data-tool="back"]')
    tap(screen, '[data-tool="languages"]')
    expect(screen.get_by_text("cannot play the built-in voice")).to_be_visible()
    expect(screen.get_by_role("button", name="Built-in voice")).to_be_disabled()
    expect(screen.get_by_role("button", name="The device’s voice")).to_have_attribute("aria-pressed", "true")


def test_with_opus_the_setting_says_nothing_of_it(home_screen):
    tap(screen := home_screen(), '[data-tool="languages"]')
    expect(screen.get_by_role("button", name="Built-in voice")).to_be_enabled()
    expect(screen.get_by_text("cannot play the built-in voice")).to_be_hidden()


@pytest.mark.parametrize(("device", "is_shown"), [(IPHONE, False), ("", True)], ids=["iphone", "others"])
def test_full_screen_is_offered_only_where_there_is_one(device, is_shown, home_screen, page):
    page.add_init_script(device)
    screen = home_screen()
    tap(screen, '[data-tool="play"]')
    tap(screen, '[data-move="start"]')
    expect(screen.locator('[data-tool="leave"]')).to_be_visible()
    assert screen.locator('[data-tool="fullscreen"]').is_visible() == is_shown


def test_an_ios_home_screen_app_hands_a_file_to_the_share_sheet(home_screen, page):
    page.add_init_script(HOME_SCREEN_APP)
    screen = home_screen()
    tap(screen, '[data-tool="progress"]')
    tap(screen, '[data-tool="records"]')
    page.wait_for_timeout(600)
    screen.locator('[data-tool="backup"]').click()
    ready = screen.get_by_role("button", name="numbersense-backup")
    page.evaluate("window.cancels = true")
    ready.tap()
    page.evaluate("window.cancels = false")
    ready.tap()
    expect(ready).to_be_hidden()
    ((name, start),) = page.evaluate("shared")
    assert (name.endswith(".sqlite"), start) == (True, "SQLite")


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
        const [sheet] = document.styleSheets;
        const forOldBrowsers = [...sheet.cssRules].find((rule) => rule.conditionText === "not selector(&)");
        for (const rule of forOldBrowsers.cssRules) sheet.insertRule(rule.cssText, sheet.cssRules.length);
    }""")
    assert "too old" in page.evaluate(message)
    expect(screen.locator('[data-tool="play"]')).to_be_hidden()
