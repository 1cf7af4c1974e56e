"""Chromium with a film for its camera, and a class whose cards are in that film."""

from urllib.parse import urlsplit

from numbersense.core.cards import OLD_PATTERNS
from numbersense.hosts import bundle
from numbersense.paper import printing
from numbersense.records import cards, children, classes
from numbersense.records.children import Child
from numbersense.records.store import Store
from tests.cards.classroom import printed, with_old_marker
from tests.journeys import jupyter
from tests.journeys.player import press, wait_until_ready

ROOM = "Room 4"
OLD = 100  # is added to an old card's number. Other cards go by their page.
# Notes what the page does with the camera, and changes none of it.
SPY = """{
    window.spy = { tracks: [], looks: 0, pictureElements: 0 };
    const { getUserMedia } = MediaDevices.prototype, { postMessage } = Worker.prototype;
    MediaDevices.prototype.getUserMedia = async function (wishes) {
        const stream = await getUserMedia.call(this, wishes);
        spy.tracks.push(...stream.getTracks());
        return stream;
    };
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message?.picture) {
            spy.looks += 1;
            spy.pictureElements += document.querySelectorAll("video, .numbersense canvas").length;
        }
        return postMessage.call(this, message, ...rest);
    };
}"""
HAS_STOPPED = "spy.tracks.length > 0 && spy.tracks.every((track) => track.readyState === 'ended')"
ALONE = """async (worker) => {
const { CardCamera } = await import("/cards/camera.js");
window.CARD_WORKER_SOURCE = worker;
window.sent = [];
window.state = { scene: { revision: 1 } };
window.startAfresh = () => {
    window.camera = new CardCamera(document.body, { state, link: { send: (message) => sent.push(message) } });
};
startAfresh();
}"""


def add_class(size=30, name=ROOM):
    """The ids are fixed, and so the patterns are."""
    with Store().writing() as db:
        room = classes.find_or_add(db, name)
        for n in range(size):
            children.add(db, Child(f"{name}/{n}", f"Child {n + 1}"), room.id)


def printed_cards(paper="a4"):
    return printed(printing.pdf(Store(), "cards", ROOM, paper))


def old_cards(pages):
    return {OLD + n: with_old_marker(page, OLD_PATTERNS[n - 1]) for n, page in pages.items()}


def members(name=ROOM):
    """By their page."""
    with Store().reading() as db:
        room = classes.named(db, name)
        return dict(enumerate(classes.members(db, room), 1)) if room else {}


def patterns():
    """Of the class's printed cards and of all the old ones, by number."""
    with Store().reading() as db:
        own = cards.to_print(db, room.id) if (room := classes.named(db, ROOM)) else {}
    return {n: own[child.id] for n, child in members().items()} | dict(enumerate(OLD_PATTERNS, OLD + 1))


def launch(chromium, film, permission="--use-fake-ui-for-media-stream"):
    """The film is read each time that the camera starts, so it can be written later."""
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}", permission]
    return chromium.launch(executable_path=jupyter.CHROMIUM, args=jupyter.QUIET + camera)


def spied_page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(60_000)
    page.add_init_script(SPY)
    return page


def wait_for_looks(page, count):
    """Counts pictures and not seconds, so a busy machine reads as many cards as an idle one."""
    page.wait_for_function("enough => spy.looks > enough", arg=page.evaluate("spy.looks") + count)


def sides_in(message):
    numbers = {pattern: number for number, pattern in patterns().items()}
    return {numbers[int(pattern)]: side for pattern, side in message["fields"].items()}


def choose_cards_in_the_app(page, server):
    page.goto(server.address)
    screen = page.locator(".numbersense")
    for label in ("Classroom", "Play"):
        press(screen, screen.get_by_role("button", name=label, exact=True))
    press(screen, screen.locator('[data-tool="answering"][data-value="cards"]'))
    return screen


def roll_for_a_question(screen):
    press(screen, screen.get_by_role("button", name="Play!", exact=True))
    while wait_until_ready(screen) or not screen.locator("[data-cards]").count():
        press(screen, screen.locator("[data-move]").first)


class Reader:
    """The browser's camera code alone, in an empty page, with a list in place of Python."""

    def __init__(self, page):
        self.page = page
        page.route("**/*", lambda route: route.fulfill(content_type="text/html", body="<!doctype html><body>"))
        page.route(
            "**/cards/*.js", lambda route: route.fulfill(path=bundle.STATIC / urlsplit(route.request.url).path[1:])
        )
        page.goto("http://127.0.0.1/")  # never reached, but only such an address is offered a camera
        page.evaluate(ALONE, bundle.script("card-worker.js"))

    def ask(self, question="first", numbers=None):
        listed = " ".join(str(pattern) for n, pattern in patterns().items() if not numbers or n in numbers)
        self.page.evaluate(
            """([cards, patterns]) => {
                document.body.replaceChildren(document.createElement("div"));
                Object.assign(document.body.firstChild.dataset, { cards, patterns });
                camera.follow();
            }""",
            [question, listed],
        )

    def forget(self):
        """For another room, whose cards have not been kept up."""
        self.page.evaluate("camera.close(); startAfresh()")

    def move_on(self):
        self.page.evaluate("document.body.replaceChildren(); camera.follow()")

    def sent(self, act):
        return [message for message in self.page.evaluate("sent") if message["act"] == act]

    def read(self, question="first", numbers=None, looks=15):
        """Every set of readings that is sent about a question, with the camera started afresh."""
        self.move_on()
        self.ask(question, numbers)
        wait_for_looks(self.page, looks)
        self.move_on()
        return [sides_in(message) for message in self.sent("seen") if message["value"] == question]
