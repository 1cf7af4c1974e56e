"""A tablet that loses touch, and a child who is on two."""

import pytest

import numbersense as ns
from numbersense.hosts.tablets import starting
from numbersense.records import picture_secrets, sharing
from numbersense.records.store import Store
from numbersense.screens.sharing import use_tablets
from tests.helpers import Viewer, host, to_question
from tests.hosts.tablets.pupils import class_id, id_of, set_secret
from tests.hosts.tablets.test_listener import wait_until
from tests.hosts.tablets.wire import Wire, run


def asks_for_a_secret(wire):
    return "picture" in [node["data-tool"] for node in wire.having("data-tool")]


def test_a_secret_that_is_given_is_asked_for_at_once_and_of_an_earlier_pass(share):
    async def tries():
        wire = await Wire().open(share.address)
        await wire.send(act="pupil", value=id_of("Ada"))
        before = wire.held
        set_secret("Ada", ["sun", "egg"])
        await wire.until(lambda scene: asks_for_a_secret(wire))
        for picture in ("sun", "egg"):
            await wire.send(act="picture", value=picture)
        asked = [asks_for_a_secret(await Wire().open(share.address, held)) for held in (before, wire.held)]
        set_secret("Ada", ["egg", "sun"])
        asked.append(asks_for_a_secret(await Wire().open(share.address, wire.held)))
        picture_secrets.remove(Store(), [id_of("Ada")])
        return [*asked, asks_for_a_secret(await Wire().open(share.address, wire.held))]

    assert run(tries()) == [True, False, True, False]


@pytest.mark.parametrize("door", ["practice", "today", "play", "class"])
@pytest.mark.parametrize("had_arrived", [False, True], ids=["tap lost", "reply lost"])
@pytest.mark.parametrize("has_restarted", [False, True], ids=["wifi", "restart"])
def test_an_answer_that_is_sent_again_counts_once(door, had_arrived, has_restarted, share):
    if door == "class":
        to_question(ns.classroom("Room 4", answering="tablets", seed=1))

    async def answers():
        wire = await Wire().open(share.address)
        await wire.send(act="pupil", value=id_of("Ada"))
        if door != "class":
            await wire.send(act=door)
        while wire.scene["phase"] != "question":
            await wire.send(act="move", value=wire.having("data-move")[0]["data-move"])
        held = wire.held
        tap = {"act": "move", "value": wire.having("data-move")[0]["data-move"], "revision": wire.scene["revision"]}
        if had_arrived:
            await wire.send(**tap, serial=1)
        if has_restarted:
            starting.share(Store(), class_id())
        await wire.open(share.address, held)
        assert not (await wire.send(**tap, serial=1)).get("problem")

    run(answers())
    assert [row["retries"] for row in ns.answers()] == [()]


def test_a_stroke_that_is_sent_again_is_drawn_once_in_the_same_studio(share):
    async def draws():
        wire = await Wire().open(share.address)
        for act, value in (("pupil", id_of("Ada")), ("studio", ""), ("pen", "red")):
            await wire.send(act=act, value=value)
        strokes = [{"act": "stroke", "serial": n, "fields": {"points": [[n, n]]}} for n in (1, 2)]
        await wire.send(**strokes[0])
        await wire.open(share.address)
        for stroke in strokes:
            await wire.send(**stroke)
        return [node["design"]["strokes"] for node in wire.having("design") if "strokes" in node["design"]]

    assert run(draws()) == [[["red", [[1, 1]]], ["red", [[2, 2]]]]]


def test_two_tablets_with_one_child_are_both_told_and_so_is_the_teacher_until_one_is_handed_on(share):
    to_question(table := ns.classroom("Room 4", answering="tablets", seed=1))
    projector, code_page, watching = Viewer(table), *(Viewer(use_tablets.opened(host(), class_id())) for _ in range(2))
    watching.tap("watch")

    async def picks():
        first, second, other = [await Wire().open(share.address) for _ in range(3)]
        for wire, name in ((first, "Ada"), (other, "Ben"), (second, "Ada")):
            await wire.send(act="pupil", value=id_of(name))
        for wire in (first, second):
            await wire.until(lambda scene: "Ada is on another tablet too" in scene["news"] and scene["brief"])
        assert (await other.send(act="refresh"))["news"] == ""
        wait_until(lambda: watching.look().text.count("On two tablets") == 1)
        for page in (projector, code_page):
            assert "Two tablets have picked" in page.look().text
            assert "Ada" not in page.text
        assert (await second.send(act="hand-on"))["news"] == ""
        wait_until(lambda: "wo tablets" not in watching.look().text + projector.look().text)

    run(picks())


def test_a_tablet_that_reconnects_is_not_taken_for_a_second(share):
    async def reconnects():
        wire = await Wire().open(share.address)
        await wire.send(act="pupil", value=id_of("Ada"))
        unnoticed = wire.socket
        await wire.open(share.address)
        while await unnoticed.read_message():
            pass
        assert (await wire.send(act="refresh"))["news"] == ""
        wait_until(lambda: sharing.activities(Store()) == [(id_of("Ada"), "choosing", "", "")])

    run(reconnects())
