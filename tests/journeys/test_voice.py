from playwright.sync_api import expect

from tests.journeys.player import press, wait_until_ready

# Headless Chromium has no voices, so two stand in: one on the device, and one that would call a server.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [
        { name: "cloud", lang: "en-US", localService: false, default: true },
        { name: "device", lang: "en-GB", localService: true },
    ],
    speak: (utterance) => said.push([utterance.voice.name, utterance.text]),
    cancel() {},
} });
"""


def test_prompts_and_touched_hints_are_read_by_a_device_voice(lab, page):
    page.add_init_script(VOICES)
    lab.run(page, "voice.ipynb", "import numbersense as ns\nns.practice('Mia', 'count', seed=1)")
    table = page.locator(".numbersense")
    press(table, table.locator('[data-move="start"]'))
    wait_until_ready(table)
    dots = table.locator(".picture circle").count()
    table.locator('[data-tool="replay"]').click()
    assert page.evaluate("said") == [["device", "How many dots?"]] * 2

    press(table, table.locator(f'[data-move]:not([data-move="answer {dots}"])').first)
    for _ in range(2):
        table.locator('[data-tool="hint"]').tap()
    expect(table.locator(".step.on")).to_have_count(2)
    assert [text for _, text in page.evaluate("said")][-2:] == ["1", "2"]

    table.locator('[data-tool="mute"]').click()
    page.evaluate("said.length = 0")
    wait_until_ready(table)
    press(table, table.locator(f'[data-move="answer {dots}"]'))
    assert page.evaluate("said") == []
