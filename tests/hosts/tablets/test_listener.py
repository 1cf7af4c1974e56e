"""The pupils' listener, on a real socket."""

import asyncio
import json
import socket
import stat
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

import numbersense as ns
from numbersense.core.checks import InputError
from numbersense.hosts.tablets import addresses, limits, passes, starting
from numbersense.hosts.tablets.socket import GOING_AWAY, TRY_LATER, WRONG_CODE
from numbersense.records import picture_secrets, sharing
from numbersense.records.store import Store
from numbersense.screens.adult.home import HomeScreen
from numbersense.ui.taps import Role
from tests.helpers import Viewer, failure, host, play_out, to_question
from tests.hosts.tablets.pupils import class_id, dealt_to, id_of
from tests.hosts.tablets.wire import Wire, fetch, run, socket_at
from tests.steps import add_class, delete_class
from tests.ui.test_taps import tap_takers


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("It never happened.")


def is_listening(share):
    with socket.socket() as probe:
        return probe.connect_ex((share.host, share.port)) == 0


def dump():
    with Store().reading() as db:
        return list(db.iterdump())


PLACES = {
    "sign-in": [],
    "home": [("pupil", "Ada")],
    "menu": [("pupil", "Ada"), ("play", "")],
    "game": [("pupil", "Ada"), ("practice", ""), ("move", "start")],
    "studio": [("pupil", "Ada"), ("studio", "")],
    "class-game": [("pupil", "Ada")],
}


@pytest.mark.parametrize("place", PLACES)
def test_every_adults_tap_and_every_other_childs_id_is_refused(place, share, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)
    add_class(capsys, tmp_path, "Room 5", "Olli Oja")
    play_out(ns.practice("Mia"), most=1)
    if place == "class-game":
        to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    adults = {
        name for kind in tap_takers() for name, tap in kind.declared.items() if (tap.role or kind.role) == Role.ADULT
    }
    assert adults >= {"confirm", "restore", "export", "progress", "seat", "give", "collect", "share", "photo"}
    others = [id_of("Olli"), id_of("Mia"), *([id_of("Ben")] if PLACES[place] else [])]

    async def tries():
        wire = await Wire().open(share.address)
        for act, value in PLACES[place]:
            await wire.send(act=act, value=id_of(value) if act == "pupil" else value)
        before, frames, held = dump(), wire.scene["frames"][-1], passes.read(share, wire.held)
        # A child's own button may have the name of an adult's, as Back has.
        own = {"back", *(node["data-tool"] for node in wire.having("data-tool"))} - {"pupil"}
        own |= {"undo", "leave", "move"} if place in ("menu", "game", "class-game") else set()
        own |= {"type", "pen", "stroke", "blank", "part"} if place == "studio" else set()
        own |= {"formation", "forward"} if place == "game" else set()
        for act in sorted((adults | {"stop-sharing"}) - own):
            for id in others:
                scene = await wire.send(act=act, value=id, fields={"child": id, "into": id, "name": "Ben Birch"})
                assert scene["problem"], act
                assert (scene["frames"][-1], "download" in scene) == (frames, False), act
        assert (dump(), passes.read(share, wire.held)) == (before, held)
        assert not [text for text in wire.sent if any(word in text for word in ("Olli", "Mia", "Birch", "Room 5"))]

    run(tries())
    assert sharing.live(Store()) == share


def test_an_answer_that_names_another_child_is_the_senders_own(share):
    to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    ada, ben = id_of("Ada"), id_of("Ben")

    async def answers():
        wire = await Wire().open(share.address)
        await wire.send(act="pupil", value=ada)
        await wire.send(
            act="move", value=f"answer {dealt_to(ada).answer}", child=ben, fields={"child": ben, "seconds": "x"}
        )

    run(answers())
    assert [(row["child"], row["seconds"]) for row in ns.answers()] == [("Ada Ash", None)]


def test_a_pass_is_good_only_for_its_child_and_its_share(share):
    picture_secrets.give(Store(), [id_of("Ben")])

    async def is_signed_in(address, held):
        return not (await Wire().open(address, held)).having("data-child")

    async def tries():
        wire = await Wire().open(share.address)
        await wire.send(act="pupil", value=id_of("Ada"))
        assert await is_signed_in(share.address, wire.held)
        for forged in (f"{wire.held[:-1]}{'1' if wire.held[-1] == '0' else '0'}", id_of("Ben"), "00", "é"):
            assert not await is_signed_in(share.address, forged)
        sharing.stop(Store())
        assert not await is_signed_in(starting.share(Store(), class_id()).address, wire.held)

    run(tries())


def test_it_has_no_route_but_the_childrens_page(share):
    paths = [share.code, "lab", "api", "api/kernels", "api/contents", "files/records.sqlite", "numbersense/", "login"]
    paths += ["numbersense/socket", "static/app.html", "../sharing.json", "app.js/../records.sqlite", "app.py"]

    async def statuses():
        page = await fetch(share.origin)
        assert (page.code, b"Ada" in page.body, share.code.encode() in page.body) == (200, False, False)
        assert (await fetch(share.origin, method="POST", body="")).code == 405
        return {(await fetch(f"{share.origin}/{start}{path}")).code for path in paths for start in ("", "socket/")}

    assert run(statuses()) == {404}


def test_another_sites_page_cannot_use_the_socket(share):
    request = HTTPRequest(socket_at(share.address), headers={"Origin": "http://127.0.0.1:1"})

    async def joins():
        await websocket_connect(request)

    with pytest.raises(HTTPClientError, match="403"):
        run(joins())


def test_wrong_codes_are_held_up_and_then_turned_away_while_a_tablet_plays_on(share):
    async def guesses():
        wire = await Wire().open(share.address)
        guessers = await asyncio.gather(*(Wire().open(f"{share.origin}/#guess{number}") for number in range(60)))
        assert (await wire.send(act="refresh"))["frames"]
        return [guesser.socket.close_code for guesser in guessers]

    reasons = run(guesses())
    assert set(reasons) == {WRONG_CODE, TRY_LATER}
    assert reasons.count(TRY_LATER) > reasons.count(WRONG_CODE)


def test_a_guesser_gets_one_try_a_second_and_waits_as_long_for_a_right_one(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(limits, "time", clock)
    now = 0
    guesser = limits.Caller()
    assert [guesser.tries(lambda: None)[1] for _ in range(10)] == [0, 0, 0, 1, 2, 3, 4, 5, 6, 6]
    assert guesser.tries(lambda: "right") == (None, 6)
    now = 4
    assert guesser.tries(lambda: "right") == ("right", 2)


def test_a_tablet_that_sends_too_quickly_waits_its_turn_and_holds_up_no_other(share, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 5)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.001)

    async def floods():
        wire, other = await Wire().open(share.address), await Wire().open(share.address)
        for _ in range(100):
            await wire.write(wire.seal('{"act": "refresh"}'))
        for _ in range(4):
            assert (await other.send(act="refresh"))["frames"]
        wait_until(lambda: len(sharing.activities(Store())) == 2)
        sharing.stop(Store())
        replies = 0
        while reply := await wire.read():
            replies += "pushed" not in reply
        return replies, wire.socket.close_code

    assert run(floods()) == (4, GOING_AWAY)


@pytest.mark.parametrize(
    "message",
    [
        json.dumps({"act": "refresh", "value": "x" * limits.MOST_MESSAGE_BYTES}),
        '{"piece": "eA==", "from": 0}',
        '{"act": "move", "fields": {"seconds": NaN}}',
        '{"act": "move", "fields": [1]}',
        "[" * 50_000,
        "[]",
    ],
    ids=["large", "file", "nan", "fields", "deep", "list"],
)
def test_a_tablet_that_sends_what_no_page_would_is_cut_off_alone(message, share):
    async def sends():
        wire, other = await Wire().open(share.address), await Wire().open(share.address)
        with suppress(WebSocketClosedError):
            await wire.write(wire.seal(message))
        while reply := await wire.read():
            assert "pushed" in reply
        assert (await other.send(act="refresh"))["frames"]

    run(sends())


def test_sharing_is_off_until_asked_for_shows_in_every_window_and_stops_with_one_tap(room, home):
    teacher, game = Viewer(ns.classroom()), Viewer(ns.play("Mia"))
    assert (sharing.last(Store()), "Stop sharing" in teacher.text) == (None, False)
    teacher.tap("tablets")
    share = sharing.live(Store())
    assert teacher.having("data-address")[0][1]["data-address"] == share.address
    assert stat.S_IMODE((home / "sharing.json").stat().st_mode) == 0o600

    async def is_sent_away():
        wire = await Wire().open(share.address)
        game.look().tap("stop-sharing")
        while await wire.read():
            pass

    run(is_sent_away())
    assert not is_listening(share)
    assert "Stop sharing" not in game.text + teacher.look().text
    teacher.tap("share")
    assert sharing.live(Store()).code != share.code


def test_the_code_expires(room, monkeypatch):
    monkeypatch.setattr(sharing, "HOURS", 2 / 3600)
    share = starting.share(Store(), class_id())
    wait_until(lambda: not is_listening(share))
    assert sharing.live(Store()) is None
    assert starting.share(Store(), class_id()).code != share.code


def test_a_restart_keeps_the_address_and_another_class_does_not(share, capsys, tmp_path):
    starting._listeners[Store().path].close()
    assert (sharing.live(Store()), is_listening(share)) == (None, False)
    assert starting.share(Store(), class_id()).address == share.address
    add_class(capsys, tmp_path, "Room 5", "Olli Oja")
    assert starting.share(Store(), class_id("Room 5")).code != share.code


def test_deleting_the_class_ends_its_sharing(share):
    delete_class()
    wait_until(lambda: not is_listening(share))
    assert sharing.last(Store()) is None


def test_a_family_gets_its_code_with_one_tap_and_sees_who_has_joined():
    parent = Viewer(HomeScreen(host()))
    parent.tap("tablets")
    assert "Mia is on the tablets" in parent.tap("add-child", name=" Mia ")["news"]
    assert parent.tap("add-child", name="mia")["problem"]

    async def joins():
        wire = await Wire().open(parent.having("data-address")[0][1]["data-address"])
        await wire.send(act="pupil", value=id_of("Mia"))
        await wire.send(act="studio")
        wait_until(lambda: "One tablet has joined" in parent.look().text)
        parent.tap("watch")
        wait_until(lambda: "Mia Making a character" in parent.look().text)
        wire.socket.close()

    run(joins())
    wait_until(lambda: "Not on a tablet Mia" in parent.look().text)


def adapters(**by_name):
    return lambda: [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in by_name.items()]


def test_the_address_is_the_rooms_network_and_never_a_public_one(monkeypatch):
    monkeypatch.delenv(addresses.VARIABLE)
    unusable = {"lo": "127.0.0.1", "eth1": "169.254.3.4", "eth2": "8.8.4.4", "eth3": ("fe80::1", 0, 2)}
    found = adapters(**unusable, docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="10.20.1.7")
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", found)
    assert addresses.local() == ["10.20.1.7", "192.168.56.1", "172.17.0.1"]
    picks = [("", ""), ("", "172.17.0.1"), ("192.168.56.1", "172.17.0.1"), ("8.8.4.4", "10.9.9.9")]
    assert [addresses.chosen(*pick).host for pick in picks] == ["10.20.1.7", "172.17.0.1", "192.168.56.1", "10.20.1.7"]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", adapters(**unusable))
    with pytest.raises(InputError, match="no local network"):
        addresses.chosen("", "")


def test_a_computer_that_has_changed_network_says_so_and_shares_there_with_the_same_code(room, monkeypatch):
    monkeypatch.delenv(addresses.VARIABLE)
    monkeypatch.setattr(addresses, "local", lambda: ["127.0.0.1"])
    (teacher := Viewer(ns.classroom())).tap("tablets")
    before = sharing.live(Store())
    assert "changed network" not in teacher.text
    monkeypatch.setattr(addresses, "local", lambda: ["127.0.0.2"])
    assert "changed network" in teacher.look().text
    teacher.tap("share")
    after = sharing.live(Store())
    assert (after.host, after.code, is_listening(after), is_listening(before)) == (
        "127.0.0.2",
        before.code,
        True,
        False,
    )


def test_the_command_says_what_is_wrong(room, capsys, monkeypatch):
    monkeypatch.setenv(addresses.VARIABLE, "127.0.0.1:0")  # so that it is put back
    assert "Room 4" in failure(capsys, "--share", "Room 44")
    for address in ("laptop", "", "127.0.0.1:x", "127.0.0.1:99999"):
        assert "not an address to share on" in failure(capsys, "--share", "--share-on", address)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in failure(capsys, "--share", "--share-on", f"127.0.0.1:{taken.getsockname()[1]}")
    assert sharing.last(Store()) is None
