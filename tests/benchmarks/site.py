"""The static site in Chromium: what is fetched, a second visit, and a tap with a year's records.

The bare start has its files in the browser's cache. The taps are timed in two profiles that take turns.
"""

import gzip
import statistics
import time

from playwright.sync_api import sync_playwright

import numbersense as ns
from numbersense.hosts.site.building import folder, pyodide
from numbersense.records.store import Store
from tests.benchmarks import year
from tests.benchmarks.measure import Results, scratch_records
from tests.journeys import jupyter
from tests.journeys.player import OFFER, press, wait_until_ready
from tests.journeys.test_built_in_voice import HAS_BEGUN, LISTENING
from tests.site.hosting import hosted
from tests.site.visitor import Visitor, backup_of_the_tests_records

VISITS, ANSWERS = 9, 100
BARE_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.classList.add("home");
</script><body>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
NOTES_HOME = """new MutationObserver((_, observer) => {
    if (!document.querySelector(".home")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.atHome = performance.now())));
}).observe(document, { subtree: true, childList: true, attributes: true })"""
TIMES_TAPS = """window.taps = [];
let tapped;
addEventListener("click", (event) => (tapped = event.target.closest('[data-move^="answer"]') && event.timeStamp), true);
new MutationObserver(() => {
    const start = tapped;
    tapped = undefined;
    if (start) requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - start)));
}).observe(document, { subtree: true, attributeFilter: ["data-revision"] })"""


def profile(playwright, path):
    """On disk, as a family's is."""
    context = playwright.chromium.launch_persistent_context(path, executable_path=jupyter.CHROMIUM, args=jupyter.QUIET)
    context.set_default_timeout(180_000)
    for script in (NOTES_HOME, TIMES_TAPS):
        context.add_init_script(script)
    return context


def first_visit(results, context, host):
    page = context.new_page()
    page.add_init_script(LISTENING)
    visitor = Visitor(page, host)
    print(f"     the first visit took {page.wait_for_function('window.atHome').json_value():.0f} ms")
    visitor.wait_until_cached("compiled-", 2)
    visitor.new_child("Mia")
    page.wait_for_function(HAS_BEGUN)
    visitor.move("start")
    page.wait_for_function(HAS_BEGUN)
    files = [(host.folder / name).read_bytes() for name in host.sent]
    plain = f"{len(files)} files, {sum(map(len, files)) / 1e6:.2f} MB from a host that compresses nothing"
    compressed = sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6
    results.check("MB fetched before the first game, with the built-in voice", compressed, high=8, detail=plain)
    visitor.wait_until_cached("voice-", len(list(host.folder.glob("files/voice-*"))))
    page.close()


def time_to_home(context, address):
    with context.new_page() as page:
        page.goto(address)
        return page.wait_for_function("window.atHome", polling=250).json_value()


def second_visits(results, context, host, bare):
    time_to_home(context, bare.address)
    pairs = [(time_to_home(context, host.address), time_to_home(context, bare.address)) for _ in range(VISITS)]
    ours, theirs = zip(*pairs, strict=True)
    results.ratio("the second visit, against a bare Pyodide start", ours[0], statistics.median(theirs), 1.5)
    results.ratio("later visits, the median", statistics.median(ours), statistics.median(theirs), 1.5)


def answer_once(visitor):
    screen, before = visitor.screen, visitor.page.evaluate("taps.length")
    while visitor.page.evaluate("taps.length") == before:
        wait_until_ready(screen)
        if screen.get_attribute("data-phase") == "over":
            press(screen, screen.locator("[data-main]"))
            continue
        if screen.locator(OFFER).count():
            press(screen, screen.locator(OFFER))
        press(screen, (screen.locator("[data-move].shown").all() or screen.locator("[data-move]:not(.tried)").all())[0])
        time.sleep(0.2)


def at_a_game(context, host, answers):
    """The child has a thirtieth of a class's answers."""
    Store().path.unlink(missing_ok=True)
    year.fill(Store(), answers)
    ns.play("Child 0", seed=1).do("start")
    visitor = Visitor(context.new_page(), host)
    visitor.page.emulate_media(reduced_motion="reduce")  # or the other tab's drawing would be in each time
    visitor.tap("progress", "records")
    visitor.restore(backup_of_the_tests_records())
    visitor.go_home()
    visitor.tap("play", "room=Room 4")
    press(visitor.screen, visitor.screen.get_by_role("button", name="Child 0"))
    visitor.move("resume")
    visitor.wait_until_cached("voice-", len(list(host.folder.glob("files/voice-*"))))
    return visitor


def taps(results, playwright, host, scratch):
    contexts = [profile(playwright, scratch / name) for name in ("none", "year")]
    visitors = [at_a_game(context, host, answers) for context, answers in zip(contexts, (0, 60_000), strict=True)]
    for _ in range(ANSWERS):
        for visitor in visitors:
            answer_once(visitor)
    none, full = (visitor.page.evaluate("taps") for visitor in visitors)
    results.ratio("a tap with a year's records, median", statistics.median(full), statistics.median(none), 1.5)
    slow = [statistics.quantiles(times, n=20)[-1] for times in (full, none)]
    results.ratio("the same, 95th percentile", *slow, 1.5)
    visitors[1].page.close()
    print(f"     a visit with a year's records took {time_to_home(contexts[1], host.address):.0f} ms")


def main():
    results = Results()
    with scratch_records() as scratch, sync_playwright() as playwright:
        folder.write(scratch / "site")
        (scratch / "bare").mkdir()
        pages = {"index.html": BARE_PAGE.encode(), "worker.js": BARE_WORKER.encode()}
        for name, data in (pyodide.files(None) | pages).items():
            (scratch / "bare" / name).write_bytes(data)
        with hosted(scratch / "site") as host, hosted(scratch / "bare") as bare:
            with profile(playwright, scratch / "visits") as context:
                first_visit(results, context, host)
                second_visits(results, context, host, bare)
            taps(results, playwright, host, scratch)
    results.finish()


if __name__ == "__main__":
    main()
