"""In JupyterLab in Chromium, beside a bare Button and Label, with a year of records. Takes the parts to run."""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from numbersense.records.store import Store
from tests.benchmarks import year
from tests.benchmarks.measure import Results
from tests.journeys import jupyter
from tests.journeys.player import OFFER, press, wait_until_ready

TAPS, STARTS, GAMES, SETTLED = 200, 15, 200, 20
TOUCH_MS = 60  # how long a finger stays down
GAME = "ns.play('Child 0', game='quick', hearts=1)"
FEEDBACK = ["[data-stamped]", "[data-verdict]"]  # the verdict, and then the praise or the hint
SETUP = """import gc, ipywidgets as w, numbersense as ns, psutil
def bare():
    button, label = w.Button(description="Bare"), w.Label("0")
    button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
    return w.VBox([button, label])
"""
# Each selector's clock stops when the frame that shows its change has been painted.
STOPWATCH = """([trigger, selectors]) => {
    const painted = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = then;
        channel.port2.postMessage(0);
    });
    const untilPainted = (selector, start) => new Promise((resolve, reject) => {
        const old = document.querySelector(selector), before = old?.textContent;
        setTimeout(() => reject(new Error(`${selector} never changed`)), 30000);
        const watcher = new MutationObserver(() => {
            const now = document.querySelector(selector);
            if (!now || (now === old && now.textContent === before)) return;
            watcher.disconnect();
            painted(() => resolve(performance.now() - start));
        });
        const changes = { childList: true, subtree: true, characterData: true, attributeFilter: ["data-stamped"] };
        watcher.observe(document.body, changes);
    });
    window.timing = new Promise((resolve) => addEventListener(trigger, function begin(event) {
        if (event.key === "Control") return;
        removeEventListener(trigger, begin, true);
        const start = performance.now();
        resolve(Promise.all(selectors.map((selector) => untilPainted(selector, start))));
    }, true));
}"""


def timed(page, trigger, selectors, action):
    page.evaluate(STOPWATCH, [trigger, selectors])
    action()
    return page.evaluate("timing")


def finger_on(page, button, rng):
    """A click at any moment of a frame. Playwright's own comes just after one, which decides how long a paint waits."""
    box = button.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(300)

    def click():
        time.sleep(rng.random() / 60)
        page.mouse.down()
        page.wait_for_timeout(TOUCH_MS)
        page.mouse.up()

    return click


def rerun(page, cell):
    page.locator(".jp-InputPrompt").nth(cell).click()
    return lambda: page.keyboard.press("Control+Enter")


def speed(results, server, page):
    server.run(page, "speed.ipynb", SETUP, "bare()", "ns.play('Child 0', seed=1)")
    table, button = page.locator(".numbersense"), page.get_by_role("button", name="Bare")
    wait_until_ready(table)
    bare, ours = [], []
    for _ in range(STARTS):
        for cell, selector, times in ((1, ".widget-button", bare), (2, '[data-move="start"]', ours)):
            run = rerun(page, cell)
            page.wait_for_timeout(400)
            times.append(timed(page, "keydown", [selector], run)[0])
    results.ratio("cell to playable board, median", statistics.median(ours), statistics.median(bare), 1.5)

    bare, ours, words, rng = [], [], [], Random(0)
    while len(ours) < TAPS:
        wait_until_ready(table)
        if table.locator(OFFER).count():
            press(table, table.locator(OFFER))
        tap = table.locator("[data-move].shown").all() or table.locator("[data-move]:not(.tried), [data-main]").all()
        if table.get_attribute("data-phase") != "question":
            press(table, tap[-1])
            continue
        bare += timed(page, "click", [".widget-label"], finger_on(page, button, rng))
        click = finger_on(page, rng.choice(tap), rng)
        for times, took in zip((ours, words), timed(page, "click", FEEDBACK, click), strict=True):
            times.append(took)
    results.ratio("tap to verdict, median", statistics.median(ours), statistics.median(bare), 1.25)
    results.ratio("tap to verdict, 95th percentile", *(statistics.quantiles(t, n=20)[-1] for t in (ours, bare)), 1.5)
    print(f"     tap to the praise or hint, median: {statistics.median(words) / statistics.median(bare):.3f}")


# Plays by clicks, as fast as scenes arrive: it turns the sound off, lifts the double-tap guard, and fast-forwards the
# page's timers.
AUTOPLAY = """async (games) => {
    const root = document.querySelector(".numbersense");
    window.tappedOn = null;
    localStorage.setItem("numbersense-muted", "yes");
    const wait = (window.realTimeout ??= window.setTimeout);
    const holds = [900, 1100, 1500, 4000, 6000];
    window.setTimeout = (action, ms, ...rest) => wait(action, holds.includes(ms) ? 1 : ms, ...rest);
    for (let done = 0; done < games; ) {
        await new Promise((next) => requestAnimationFrame(next));
        const buttons = root.querySelectorAll("[data-move].shown");
        const others = root.querySelectorAll("[data-move]:not(.tried), [data-tool=again]");
        const button = buttons[0] ?? others[Math.floor(Math.random() * others.length)];
        if (!button || root.dataset.revision === window.tappedOn) continue;
        if (button.dataset.move !== "choices") window.tappedOn = root.dataset.revision;
        done += button.dataset.tool === "again";
        button.disabled = false;
        button.click();
    }
}"""


def memory(results, server, page):
    check(results, "by Play again", growth(server, page, "again", GAME, lambda games: page.evaluate(AUTOPLAY, games)))


def reruns(results, server, page):
    def run_cell(times, shows, play):
        for _ in range(times):
            play()
            page.locator(".cm-content").nth(1).press("Control+Enter")
            page.locator(shows).wait_for()

    def play():
        page.evaluate(AUTOPLAY, 1)

    def press_bare():
        page.locator(".widget-button").click()
        page.locator(".widget-label", has_text="1").wait_for()

    check(results, "by reruns", growth(server, page, "ours", GAME, lambda n: run_cell(n, "[data-phase=setup]", play)))
    bare = growth(server, page, "bare", "bare()", lambda n: run_cell(n, ".widget-label:text-is('0')", press_bare))
    for what, (before, after) in bare.items():
        print(f"     a bare widget, by reruns, {what}: {after / before:.3f} {after:.1f} MB against {before:.1f} MB")


def growth(server, page, name, cell, repeat):
    """The kernel's and the page's megabytes, once settled and at the end."""
    server.run(page, f"{name}.ipynb", SETUP, cell, "gc.collect(); psutil.Process().memory_info().rss")
    page.locator("[data-move], .widget-button").first.wait_for()
    devtools, sizes = page.context.new_cdp_session(page), {"kernel": [], "page": []}
    for times in (SETTLED, GAMES - SETTLED):
        repeat(times)
        rerun(page, 2)()
        page.wait_for_timeout(2000)
        for _ in range(3):
            devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")
        sizes["kernel"].append(int(page.locator(".jp-OutputArea-executeResult pre").last.inner_text()) / 2**20)
        sizes["page"].append((heap["usedSize"] + heap.get("embedderHeapUsedSize", 0)) / 2**20)
    return sizes


def check(results, way, sizes):
    for what, (before, after) in sizes.items():
        detail = f"{after:.1f} MB against {before:.1f} MB"
        results.check(f"{what}, game {GAMES} against game {SETTLED}, {way}", after / before, high=1.1, detail=detail)


if __name__ == "__main__":
    results = Results()
    with tempfile.TemporaryDirectory() as folder, jupyter.lab(Path(folder)) as server, sync_playwright() as playwright:
        year.fill(Store(Path(folder) / "records" / "records.sqlite"))
        browser = jupyter.launch(playwright)
        for part in (speed, memory, reruns):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                page = browser.new_page(viewport={"width": 1280, "height": 1100})
                part(results, server, page)
                page.close()
    results.finish()
