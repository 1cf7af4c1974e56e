"""The things that people do, each done to the product and written in the ledger."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from copy import deepcopy
from dataclasses import replace
from itertools import count
from string import ascii_lowercase

from numbersense.cli import main
from numbersense.records import children, classes, editing
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.tutor.routines import ROUTINES
from tests.helpers import command, full_disk, nodes
from tests.ledger.actors import Notebook, Window
from tests.ledger.ledger import Entry, Ledger, Person
from tests.records.crashes import answering_elsewhere

ROOM = "Room 4"
VISITOR = Person("Visitor", "")  # plays only in another process


class SchoolDay:
    def __init__(self, rng, folder, capsys, more_children=()):
        self.rng, self.folder, self.capsys, self.numbers = rng, folder, capsys, count()
        self.ledger, self.exports, self.backups, self.done = Ledger(), [], [], Counter()
        self.few = {}  # for each game of a few children, their ids
        self.ids_of = {}  # every id that a child has ever had, whatever has been restored since
        (folder / "class.txt").write_text("Sam Lee\nSam Lee\nAda Ash\nBen Birch\nMia\n")
        command(capsys, "roster", "import", folder / "class.txt", "--class", ROOM)
        self.ledger.people = {child.id: Person(child.full_name, ROOM) for child in self._children()}
        self.restart()
        self.may_be_relabelled = set()
        for name in ("Mia", "Leo", *more_children):
            self.add_a_child(name)

    def _children(self):
        with Store().reading() as db:
            return children.everyone(db)

    def labels(self):
        return {child.id: child.name for child in self._children()}

    def _are_one_child(self, *ids):
        same = set(ids).union(*(self.ids_of.get(id, ()) for id in ids))
        self.ids_of |= dict.fromkeys(same, same)

    def _new_name(self, given):
        """It has no digits, because a class list would ask whether such a row is a note."""
        return f"{given} X{''.join(ascii_lowercase[int(digit)] for digit in str(next(self.numbers)))}"

    def _window(self):
        return self.rng.choice(self.windows)

    def _somebody(self, room=None):
        ids = [id for id, person in self.ledger.people.items() if room in (None, person.room) and person != VISITOR]
        return self.rng.choice(ids) if ids else None

    def restart(self):
        Outbox._by_path.pop(Store().path, None)
        self.windows, self.notebook = [Window(), Window()], Notebook()

    def look(self):
        self.rng.choice([*self.windows, self.notebook]).look()

    def add_a_child(self, name=None):
        window, name, before = self._window(), name or self._new_name("Child"), self._children()
        window.go(("new-child", "")) or window.go(("play", ""))
        window.tap("starter", "cat")
        window.tap("add-name", name=name)
        if window.buttons("namesake"):
            window.tap("namesake")
        (id,) = {child.id for child in self._children()} - {child.id for child in before}
        self.ledger.people[id] = Person(name, "")

    def sit_down(self):
        window, rng = self._window(), self.rng
        if rng.random() < 0.6:
            window.go(("classroom", ""), ("play", ROOM), ("answering", rng.choice(["one", "one", "everyone"])))
        elif child := self._somebody(""):
            window.go(("child", child), (rng.choice(["play", "play", "practice"]), ""))
            if rng.random() < 0.4 and len(window.buttons("seat")) > 1 and (other := self._somebody("")) != child:
                window.tap("seat", "1")
                window.tap("pick", other)
        for _ in range(2):  # a new game may be asked about
            if not window.sight and (moves := window.viewer.moves):
                window.move(moves[-1] if rng.random() < 0.8 else "start")

    def run_a_cell(self):
        rng, handles = self.rng, {child.id: child.handle for child in self._children()}
        if rng.random() < 0.5:
            self.notebook.run("classroom", ROOM, hearts=2)
        elif child := self._somebody(""):
            self.notebook.run("play", handles[child], hearts=2, dice=rng.choice(["screen", "real"]))
        if self.notebook.widget and not self.notebook.sight and (moves := self.notebook.widget.moves):
            self.notebook.move(moves[-1] if rng.random() < 0.8 else "start")

    def _carry_on(self, actor, moves, few):
        if moves and actor.move(moves[-1] if self.rng.random() < 0.7 else "start") and actor.sight and few:
            self.few.setdefault(actor.sight.game, few)

    def sit_down_with_a_few(self):
        window, few = self._window(), self.ledger.in_class()[:3]
        if few and window.go(("classroom", ""), ("play", ROOM), ("answering", self.rng.choice(["one", "everyone"]))):
            window.tap("whom")
            window.tap("few", **dict.fromkeys(few, True))
            self._carry_on(window, window.viewer.moves, few)
            for _ in range(4 * bool(window.sight)):
                self.play(window)

    def hold_a_routine(self):
        """It goes as far as its closing question, for the class or a few of it."""
        rng, names, notebook = self.rng, self.labels(), self.notebook
        if not self.ledger.in_class():
            return
        few = self.ledger.in_class()[-3:] if rng.random() < 0.5 else None
        notebook.run("talk", rng.choice(list(ROUTINES)), ROOM, only=few and [names[id] for id in few])
        self._carry_on(notebook, notebook.widget.moves, few)
        for move in ("wrap-up", "ask"):
            if notebook.sight and move in notebook.sight.moves:
                self.play(notebook, move)
        if notebook.sight and notebook.sight.question:
            self.play(notebook)
            self.done["routine"] += 1

    def _there(self, game):
        ledger = self.ledger
        chosen = set(map(ledger.who, self.few.get(game, ledger.in_class())))
        return [id for id in ledger.in_class() if id in chosen and id not in ledger.away]

    def _player(self, among=None):
        playing = [actor for actor in among or [*self.windows, self.notebook] if actor.sight]
        return self.rng.choice(playing) if playing else None

    def play(self, actor=None, move=None):
        if not (actor := actor or self._player()) or not (seen := actor.sight) or not seen.moves:
            return
        question, ledger = seen.question, self.ledger
        if not move:
            move = f"answer {question.answer}" if question and self.rng.random() < 0.6 else self.rng.choice(seen.moves)
        if not actor.move(move):
            self.done["a tap on an older board"] += 1
            return
        if seen.is_class or (seen.has_real_dice and not question):
            ledger.undo.setdefault(seen.game, []).append([])
        if question and seen.is_first_try:
            self._first_try(seen, move.removeprefix("answer "))

    def _first_try(self, seen, given):
        question, ledger = seen.question, self.ledger
        asked = (question.skill, " ".join(map(str, question.numbers)), str(question.answer))
        answered = ledger.answered.setdefault(seen.game, [])
        assert question.id not in [id for id, _, _ in answered], "A question was asked twice"
        answered.append((question.id, question.child_id, question.helped))
        for reversals in ledger.undo.get(seen.game, [])[-1:]:
            reversals.append(None)
        if question.child_id:
            child = ledger.who(question.child_id)
            assert child, "A child who has been deleted was asked"
            assert not seen.is_class or child in self._there(seen.game), "A child who was not there was asked"
            ledger.taken_back.discard(question.id)
            ledger.write(question.id, Entry(question.id, child, asked, given, question.helped))
        else:
            ledger.shown_by_all[question.id] = asked, self._there(seen.game)
        self.done["answer of a few" if seen.game in self.few else "answer"] += 1

    def undo(self):
        if not (actor := self._player()):
            return
        game, ledger = actor.sight.game, self.ledger
        if not actor.undo():
            return
        for reversal in ledger.undo[game].pop():
            question, _, _ = ledger.answered[game].pop()
            if reversal:
                ledger.answered[game].append(reversal)
                ledger.correct(*reversal)
            else:
                ledger.take_back(question)
                ledger.shown_by_all.pop(question, None)
            self.done["undo"] += 1

    def teach(self):
        """Presses a teacher's button, often just after an answer, while its star still shows."""
        if not (window := self._player(self.windows)):
            return
        if self.rng.random() < 0.6:
            self.play(window)
        tool, seen, ledger = (
            self.rng.choice(["help", "help", "give", "give", "pass", "everyone"]),
            window.sight,
            self.ledger,
        )
        if not (buttons := window.buttons(tool, frame=0)):
            return
        is_about_the_last = not any(n[1].get("class") == "asked" for n in nodes(window.frames[0]["tree"]))
        if not window.tap(tool, buttons[0]["data-value"]):
            return
        if tool == "give" and not window.tap("pick", taker := self.rng.choice(window.buttons("pick"))["data-value"]):
            return
        ledger.undo.setdefault(seen.game, []).append([])
        if is_about_the_last:
            question, child, helped = before = ledger.answered[seen.game].pop()
            after = (question, taker, helped) if tool == "give" else (question, child, not helped)
            ledger.undo[seen.game][-1].append(before)
            ledger.answered[seen.game].append(after)
            ledger.correct(*after)
            self.done[tool] += 1

    def take_the_register(self):
        window = self._window()
        if self.ledger.in_class() and window.go(("classroom", ""), ("play", ROOM), ("register", "")):
            self.ledger.away = {self._somebody(ROOM)}
            window.tap("done", **dict.fromkeys(self.ledger.away, True))

    def mark(self):
        """A page that is open already is used as it stands."""
        window, ledger = next((w for w in self.windows if w.buttons("skip")), None), self.ledger
        if not window:
            window = self._window()
            window.go(("classroom", ""), ("mark", ROOM))
            if not window.buttons("skip") or self.rng.random() < 0.3:
                return
        question = window.buttons("mark")[0]["data-value"]
        boxes = [n[1]["name"] for n in window.viewer.having("type") if n[1]["type"] == "checkbox"]
        missed = [id for id in boxes if self.rng.random() < 0.4]
        if not window.tap("mark", question, **dict.fromkeys(missed, True)):
            return
        (asked, present), marking = ledger.shown_by_all[question], next(self.numbers)
        ledger.take_back(question)
        for child in set(map(ledger.who, present)) - {None}:
            given = "" if child in map(ledger.who, missed) else asked[2]
            ledger.write((marking, child), Entry(question, child, asked, given))
        self.done["mark"] += 1
        if self.rng.random() < 0.2 and window.tap("undo"):
            ledger.take_back(question)

    def _details(self, child=None):
        window, child = self._window(), child or self._somebody()
        window.go(("progress", ""))
        window.tap("show", child)
        window.tap("details")
        return window, child

    def rename(self):
        (window, child), name = self._details(), self._new_name("Renamed")
        person = self.ledger.people[child]
        assert window.tap("save", given=name, family="", **{"class": person.room})
        self.ledger.people[child] = person._replace(name=name)
        self.may_be_relabelled.add(child)
        self.done["rename"] += 1

    def move_a_namesake(self):
        """Into the class, or out of it."""
        people = self.ledger.people
        names = Counter(person.name for person in people.values())
        if namesakes := [id for id, person in people.items() if names[person.name] > 1]:
            window, child = self._details(self.rng.choice(namesakes))
            room = "" if people[child].room and len(self.ledger.in_class()) > 4 else ROOM
            assert window.tap("save", given=people[child].name, family="", **{"class": room})
            people[child] = people[child]._replace(room=room)
            self.may_be_relabelled.add(child)
            self.done["move"] += 1

    def start_a_new_year(self):
        """The class moves up, in another order, and what is left of the old one is deleted."""
        ledger, path = self.ledger, self.folder / "class.txt"
        if not (ids := ledger.in_class()):
            return
        with Store().reading() as db:
            room = classes.find(db, ROOM)
        old = editing.rename_class(Store(), room, "Last year")
        self.rng.shuffle(ids)
        path.write_text("Name\n" + "\n".join(ledger.people[id].name for id in ids))
        adding = ["roster", "import", str(path), "--class", ROOM, "--move", "--order", "given-first"]
        if main(adding):  # it waits to be told which namesake is which
            command(self.capsys, *adding, *(f"--who={place}={id}" for place, id in enumerate(ids, 1)))
        editing.delete_class(Store(), old)
        ledger.away = set()
        self.done["new year"] += 1

    def merge(self):
        if len(self.ledger.people) > 4:
            window, child = self._details()
            if (into := self._somebody()) != child:
                assert window.tap("merge", into=into)
                assert window.tap("confirm", **window.viewer.as_a_grown_up())
                self.ledger.merge(child, into)
                self._are_one_child(child, into)
                self.may_be_relabelled.add(into)
                self.done["merge"] += 1

    def delete(self):
        if len(self.ledger.people) > 4:
            window, child = self._details()
            window.tap("delete")
            assert window.tap("confirm", **window.viewer.as_a_grown_up())
            self.ledger.delete(child)
            self.done["delete"] += 1

    def export(self):
        path = self.folder / f"{next(self.numbers)}.csv"
        command(self.capsys, "export", path)
        self.exports.append((path, deepcopy(self.ledger)))

    def undo_between_an_export_and_its_import(self):
        """Chance alone seldom puts these together."""
        self.export()
        for _ in range(3):
            self.undo()
        self.bring_in(self.exports[-1])

    def bring_in(self, export=None):
        if not self.exports:
            return
        (path, then), ledger = export or self.rng.choice(self.exports), self.ledger
        command(self.capsys, "import", path)
        for key, entry in sorted(then.entries.items(), key=lambda pair: pair[1].right):  # a miss wins
            if key in ledger.entries or key in ledger.taken_back:
                continue
            if not ledger.who(entry.child):
                with Store().reading() as db:
                    ledger.same_as[entry.child] = id = children.with_id(db, entry.child).id
                if id in ledger.people:  # a restore can bring back an id from before a deletion or a merge
                    assert id in self.ids_of.get(entry.child, ()), "A child's answers went to somebody else"
                else:
                    ledger.people[id] = then.people[entry.child]
                    self._are_one_child(id, entry.child)
            ledger.write(key, replace(entry, child=ledger.who(entry.child)))
            self.done["import"] += 1

    def back_up(self):
        path = self.folder / f"{next(self.numbers)}.sqlite"
        command(self.capsys, "backup", path)
        self.backups.append((path, deepcopy(self.ledger)))

    def restore_while_another_process_writes(self):
        if not self.backups:
            return
        home = Store().path.parent
        with answering_elsewhere(home, VISITOR.name) as answered:
            self.restore()
        with closing(sqlite3.connect(max(home.glob("before-restore-*")))) as db:
            set_aside = {id for (id,) in db.execute("SELECT id FROM answers")}
        (visitor,) = (id for id, person in self.ledger.people.items() if person == VISITOR)
        for question in answered:
            if question.id not in set_aside:
                asked = (question.skill, " ".join(map(str, question.numbers)), str(question.answer))
                self.ledger.write(question.id, Entry(question.id, visitor, asked, asked[2]))
        self.done["restore beside a writer"] += 1

    def restore(self):
        if not self.backups:
            return
        for actor in (*self.windows, self.notebook):
            actor.look()
        (path, then), now = self.rng.choice(self.backups), self.ledger
        command(self.capsys, "restore", path)
        self.ledger = deepcopy(then)
        self.may_be_relabelled.update(then.people)
        with closing(sqlite3.connect(path)) as db:
            saved = {json.loads(game)["seed"] for (game,) in db.execute("SELECT game FROM games")}
        for game in {*now.answered, *now.undo} - saved:  # it goes on from where it is
            self.ledger.answered[game], self.ledger.undo[game] = now.answered.get(game, []), now.undo.get(game, [])
        self.done["restore"] += 1

    def fill_the_disk(self):
        with full_disk():
            for action in (self.play, self.play, self.teach, self.undo, self.play):
                action()
        self._window().look()
