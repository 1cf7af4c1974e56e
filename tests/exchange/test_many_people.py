"""An import without ids finds each person by name, however many there are."""

import sys

import pytest

import numbersense as ns
from numbersense.exchange import merge
from numbersense.records.store import Store


def imported(folder, people):
    rows = "".join(f"2026-03-25 09:30,{name},{room},add,{n} 4,7,0\n" for n, (name, room) in enumerate(people))
    (folder / "in.csv").write_text(f"time,child,class,skill,numbers,given,right\n{rows}")
    merge.carry_out(Store(), merge.preview(Store(), folder / "in.csv", folder / f"staged-{len(people)}"))


@pytest.mark.parametrize(
    ("rooms", "owners"),
    [(["Oak", "Elm", "", "OAK"], [0, 1, 0, 0]), (["", "Oak", "Elm"], [0, 0, 0])],
)
def test_a_row_goes_to_the_first_namesake_who_could_be_in_its_class(rooms, owners, tmp_path):
    imported(tmp_path, [("Sam Lee", room) for room in rooms])
    ids = [row["child_id"] for row in ns.answers()]
    assert [ids.index(id) for id in ids] == owners


def test_four_times_the_people_take_no_more_than_four_times_the_calls(tmp_path, monkeypatch):
    def calls(count):
        monkeypatch.setenv("NUMBERSENSE_HOME", str(tmp_path / str(count)))
        made = []
        sys.setprofile(lambda *_: made.append(None))
        try:
            imported(tmp_path, [(f"Given{count + n:03} Family{count + n:03}", f"Room {n // 20}") for n in range(count)])
        finally:
            sys.setprofile(None)
        return len(made)

    calls(1)  # whatever is loaded on first use
    assert calls(160) < 4.2 * calls(40)
