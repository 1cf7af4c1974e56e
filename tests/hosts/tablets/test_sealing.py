"""What is refused on the way between a tablet and the listener. tests/journeys/test_wifi.py records a real browser."""

import json

import pytest

import numbersense as ns
from numbersense.hosts.tablets import limits
from numbersense.hosts.tablets.sealing import BLOCK_BYTES
from numbersense.hosts.tablets.socket import AGAINST_THE_RULES, TRY_LATER, WRONG_CODE
from tests.helpers import to_question, wrong
from tests.hosts.tablets.pupils import dealt_to, id_of
from tests.hosts.tablets.wire import Wire, run


@pytest.fixture
def question(share):
    to_question(ns.classroom("Room 4", answering="tablets", seed=1))
    return dealt_to(id_of("Ada"))


async def signed_in(share):
    wire = await Wire().open(share.address)
    await wire.send(act="pupil", value=id_of("Ada"))
    return wire


async def why_it_closed(wire):
    while reply := await wire.read():
        assert "pushed" in reply
    return wire.socket.close_code


def sealed_answer(wire, given):
    return wire.seal(json.dumps({"act": "move", "value": f"answer {given}"}))


@pytest.mark.parametrize("how", ["altered", "cut short", "out of order", "reflected", "unsealed", "another's"])
def test_a_message_that_is_not_as_it_was_sealed_is_refused(how, share, question):
    async def sends():
        wire, other = await signed_in(share), await Wire().open(share.address)
        await other.send(act="refresh")  # so that its next message has the same number
        sealed = sealed_answer(wire, question.answer)
        forged = {
            "altered": sealed[:-3] + bytes([sealed[-3] ^ 1]) + sealed[-2:],
            "cut short": sealed[:-1],
            "out of order": sealed_answer(wire, question.answer),
            "reflected": wire.last_sealed,
            "unsealed": json.dumps({"act": "move", "value": f"answer {question.answer}"}).encode(),
            "another's": sealed_answer(other, question.answer),
        }
        await wire.write(forged[how])
        return await why_it_closed(wire)

    assert (run(sends()), ns.answers()) == (AGAINST_THE_RULES, [])


def test_a_message_is_refused_the_second_time_and_on_a_new_connection(share, question):
    async def replays():
        wire = await signed_in(share)
        await wire.write(miss := sealed_answer(wire, wrong(question)))
        while "verdict" not in await wire.read():
            pass
        await wire.write(miss)
        again = await Wire().connect(share.address)
        await again.write(wire.greeting)
        return await why_it_closed(wire), await why_it_closed(again), again.sent

    assert run(replays()) == (AGAINST_THE_RULES, WRONG_CODE, [])
    assert [(row["right"], row["retries"]) for row in ns.answers()] == [(False, ())]


@pytest.mark.parametrize("first", [b"", b"short", bytes(32) + bytes(40)], ids=["empty", "short", "weak key"])
def test_a_first_message_that_is_no_proof_is_a_wrong_code(first, share):
    async def sends():
        wire = await Wire().connect(share.address)
        await wire.write(first)
        return await why_it_closed(wire)

    assert run(sends()) == WRONG_CODE


def test_nothing_sealed_is_sent_until_the_code_is_proved(share, question, monkeypatch):
    async def tries():
        mistaken = await Wire().open(share.address + "x")
        monkeypatch.setattr(limits, "PROOF_SECONDS", 0.1)
        silent = await Wire().connect(share.address)
        return mistaken.socket.close_code, await why_it_closed(silent), mistaken.sent + silent.sent

    assert run(tries()) == (WRONG_CODE, TRY_LATER, [])


def test_a_question_a_hint_and_praise_have_one_length(share, question):
    async def lengths():
        wire = await signed_in(share)
        found = {len(wire.last_sealed)}
        for given in (wrong(question), wrong(question), question.answer):
            await wire.send(act="move", value=f"answer {given}")
            found.add(len(wire.last_sealed))
        return found

    assert run(lengths()) == {BLOCK_BYTES + 16}
