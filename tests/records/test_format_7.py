"""Records with stored labels and former names, and the labels that older ones get."""

import shutil
from pathlib import Path

from numbersense.records import children
from numbersense.records.store import Store


def opened(name, home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name(name), home / "records.sqlite")
    return Store().reading()


def test_its_labels_and_former_names_open_whole(home):
    with opened("format-7.sqlite", home) as db:
        labels = [child.placed_handle for child in children.namesakes(db, "Child J")]
        assert labels == ["Child J (2), Room 8", "Child J, Room 9", "Child J (4), Room 9"]
        assert [child.name for child in children.formerly_called(db, "Child K")] == ["Child L"]


def test_older_namesakes_keep_the_labels_that_they_were_shown_with(home):
    with opened("format-6.sqlite", home) as db:
        first, second = children.namesakes(db, "Child B")
    with Store().writing() as db:
        children.delete(db, first)
        assert (first.name, children.reload(db, second).name) == ("Child B", "Child B (2)")
