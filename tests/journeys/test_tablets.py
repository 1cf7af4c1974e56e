"""A projector and several tablets, each in a browser of its own."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import numbersense as ns
from numbersense.records import picture_secrets, sharing
from numbersense.records.store import Store
from tests.helpers import Viewer, command, wrong
from tests.hosts.tablets.pupils import dealt_to, id_of
from tests.journeys import jupyter
from tests.journeys.player import make_move, press, wait_until_ready


class Tablet:
    """Its wifi can be lost as a sleeping tablet's is: the socket stays open, and carries nothing ever again."""

    def __init__(self, page, address):
        self.page, self.faults, self._sockets, self._dead = page, [], [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        self.page.route_web_socket("**/socket*", self._relay)
        self.page.goto(address)
        self.view = self.page.locator("main .numbersense")

    def _relay(self, near):
        far = near.connect_to_server()
        self._sockets.append(near)
        near.on_message(lambda text: near in self._dead or far.send(text))
        far.on_message(lambda text: near in self._dead or near.send(text))

    def sleep(self):
        self._dead += self._sockets

    def wake(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def tap(self, selector):
        press(self.view, self.view.locator(selector))

    def sign_in(self, name):
        self.name = name
        self.tap(f'[data-child="{id_of(name)}"]')

    def answer(self, is_right=True):
        expect(self.view).to_have_attribute("data-phase", "question")
        question = dealt_to(id_of(self.name))
        given = question.answer if is_right else wrong(question)
        make_move(self.view, f"answer {given}")
        return self.name, question.id, given


@pytest.fixture
def tablets(new_device):
    made = []

    def join(address):
        made.append(Tablet(new_device(viewport={"width": 768, "height": 1024}), address))
        return made[-1]

    yield join
    assert [fault for tablet in made for fault in tablet.faults] == []


def keep_picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/tablets-{name}.png")


def open_the_class(page, server, way_in):
    page.goto(server.address)
    projector = page.locator(".numbersense")
    for selector in ('[data-tool="classroom"]', '[data-tool="play"]', '[data-value="tablets"]', way_in):
        press(projector, projector.locator(selector))
    return projector


def roll(projector, waiting):
    for tablet in waiting:
        expect(tablet.view).to_have_attribute("data-phase", "move")
    make_move(projector, "roll")
    expect(projector.locator("[data-answered]")).to_have_attribute("data-answered", "0")


def move_on(projector, answered):
    expect(projector.locator("[data-answered]")).to_have_attribute("data-answered", str(answered))
    make_move(projector, "move-on")


def saved():
    return sorted((row["child"].split()[0], row["id"], row["given"]) for row in ns.answers())


def test_each_answer_is_there_once_through_a_sleep_a_reload_and_a_restart(page, tablets, room, tmp_path):
    picture_secrets.give(Store(), [id_of("Cy")])
    with Store().reading() as db:
        secret = picture_secrets.of(db, id_of("Cy"))
    with ExitStack() as servers:
        server = servers.enter_context(jupyter.sharing(tmp_path, "Room 4"))
        address = server.pupils
        ada, ben, cy = (tablets(address) for _ in range(3))
        for tablet, name in ((ada, "Ada"), (ben, "Ben"), (cy, "Cy")):
            tablet.sign_in(name)
        for picture in secret:
            cy.tap(f'[data-value="{picture}"]')
        projector = open_the_class(page, server, '[data-move="start"]')

        roll(projector, [ada, ben, cy])
        given = [ada.answer(), ben.answer(is_right=False), cy.answer()]
        ada.tap('.nav [data-tool="hand-on"]')
        ada.sign_in("Dov")
        given.append(ada.answer())
        keep_picture(ben.page, "after-a-miss")
        move_on(projector, 4)

        expect(cy.view).to_have_attribute("data-phase", "move")
        cy.sleep()
        roll(projector, [ada, ben])
        given += [ada.answer(), ben.answer()]
        cy.wake()
        given.append(cy.answer(is_right=False))
        cy.page.reload()
        expect(cy.view.locator(".tried")).to_have_count(1)
        cy.answer()
        move_on(projector, 3)

        roll(projector, [ada, ben, cy])
        given.append(ada.answer())
        expect(ben.view).to_have_attribute("data-phase", "question")
        page.goto("about:blank")  # the new server will have another token
        server.process.kill()
        for tablet in (ada, ben, cy):
            expect(tablet.page.locator("main.offline")).to_contain_text("Waiting for")
        keep_picture(ben.page, "offline")
        server = servers.enter_context(jupyter.sharing(tmp_path, "Room 4"))
        assert server.pupils == address
        for tablet in (ada, ben, cy):
            expect(tablet.page.locator("main.offline")).to_have_count(0)
        expect(ada.view.locator(".resting")).to_be_visible()
        given.append(ben.answer())
        projector = open_the_class(page, server, '[data-move="resume"]')
        given.append(cy.answer())
        move_on(projector, 3)
        assert saved() == sorted(given)

        press(projector, projector.locator('[data-tool="leave"]'))
        expect(ben.view.locator('[data-tool="today"]')).to_be_visible()
        projector.locator('[data-tool="stop-sharing"]').click()
        expect(ben.page.locator("main.offline")).to_be_visible()


@pytest.mark.sweep
def test_a_notebook_shares_its_class_and_the_app_can_stop_it(page, lab, tablets, capsys, tmp_path):
    (tmp_path / "room.txt").write_text("Ada Ash\nBen Birch")
    command(capsys, "roster", "import", tmp_path / "room.txt", "--class", "Room 4")
    lab.run(page, "tablets.ipynb", 'import numbersense as ns\nns.classroom("Room 4", answering="tablets")')
    projector = page.locator(".numbersense")
    press(projector, projector.locator('[data-tool="tablets"]'))
    expect(projector.locator("svg.qr")).to_be_visible()
    ben = tablets(projector.locator("[data-address]").first.get_attribute("data-address"))
    ben.sign_in("Ben")
    expect(projector).to_contain_text("One tablet has joined")
    keep_picture(page, "notebook-code")

    ben.tap('[data-tool="practice"]')
    make_move(ben.view, "start")
    wait_until_ready(ben.view)
    ben.page.reload()
    expect(ben.view.locator(".table.game")).to_be_visible()
    press(projector, projector.locator('[data-tool="watch"]'))
    expect(projector.locator(".watched .card")).to_contain_text("Ben BirchPractice")
    for _ in range(2):
        press(projector, projector.locator('[data-tool="back"]'))

    make_move(projector, "start")
    roll(projector, [ben])
    given = ben.answer()
    expect(projector).to_contain_text("1 of 2")
    keep_picture(page, "notebook-game")
    move_on(projector, 1)
    assert saved() == [given]
    Viewer(ns.classroom()).tap("stop-sharing")
    expect(ben.page.locator("main.offline")).to_be_visible()
    assert sharing.last(Store()) is None
