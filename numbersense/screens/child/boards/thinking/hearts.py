"""The boards of Shields, Split and Big Hearts: two rows of hearts, with the move between them."""

from typing import Generic, TypeVar

from numbersense.games.base import numbers_in
from numbersense.games.thinking.big_hearts import BigHearts, number_of
from numbersense.games.thinking.hearts import OfHearts, picked_hearts
from numbersense.games.thinking.shields import PAIRS, Shields
from numbersense.games.thinking.solitaire import Telling
from numbersense.games.thinking.split import Split
from numbersense.language import msg
from numbersense.screens.child.boards.base import Mood
from numbersense.screens.child.boards.thinking.base import UNKNOWN, ThinkingBoard, sign
from numbersense.ui.tree import Node, art, el, icon

H = TypeVar("H", bound=OfHearts)
MOST_DOTS = 12
WORTHS = (100, 10, 1)


class HeartRows(ThinkingBoard[H], Generic[H]):
    look = "duel.thinking"

    def holding(self, seat: int) -> list[Node | None]:
        dealt = self.state.sides[1 - seat].start
        has_dots = max(dealt) <= MOST_DOTS
        hearts = (self._heart(seat, heart, self.dots(heart) if has_dots else None) for heart in dealt)
        return [el(f".hearts.of-{len(dealt)}", *hearts)]

    def dots(self, count: int) -> Node | None:
        return None

    def _heart(self, seat: int, heart: int, dots: Node | None) -> Node:
        is_a_target, is_broken = seat == self.turn.other, heart not in self.state.standing(seat)
        drawing, action = art("heart", value=heart, crossed=is_broken, theme=self.words.theme), f"break {heart}"
        label = self.words("board.heart", "crossed" if is_broken else "", heart=heart)
        if is_a_target and action in self.moves:
            return self.target(action, drawing, dots, label=label)
        is_picked = is_a_target and heart in picked_hearts(self.play)
        marks = {
            "aimed": is_picked and not is_broken,
            "fresh": is_picked and is_broken,
            "holds": is_picked and self.has_just_failed,
        }
        shield = icon("shield") if marks["holds"] else None
        return el(
            ".heart", drawing, None if is_broken else dots, shield, marks=marks, role="img", aria_label=label, key=heart
        )

    def target(self, action: str, *face: Node | None, label: object) -> Node:
        key = numbers_in(action)[0]
        return self.pick(action, "heart.target", *face, carry="total>", aria_label=label, data_key=key)

    def sound(self) -> str:
        return self.breaking_sound if self.has_just_gained else super().sound()

    def mood(self, seat: int) -> Mood:
        is_aiming = seat == self.turn.player and bool(self.play.picks) and not self.before
        return Mood.WINDING_UP if is_aiming else super().mood(seat)

    @property
    def is_total_known(self) -> bool:
        return bool(picked_hearts(self.play)) or self.is_known()

    def values(self) -> dict[str, int]:
        return {"total": sum(self.play.dice())} if self.play.picks else {}


class ShieldsBoard(HeartRows[Shields]):
    def dots(self, count: int) -> Node:
        return art("pairs", count=count)

    def rolled(self) -> list[Node | None]:
        return [art("triangle") if self.moves else None, *super().rolled(), *(self.plus(*ab) for ab in PAIRS.values())]

    def working(self) -> list[Node | None]:
        total, kind = sum(self.play.dice()), "odd" if sum(self.play.dice()) % 2 else "even"
        dots = self.dots(total) if self.is_total_known and total <= MOST_DOTS else None
        is_kind_known = bool(picked_hearts(self.play)) or self.is_known(1)
        tag = el(f".parity.{kind}", icon(kind), el("span", msg(f"choice.{kind}"))) if is_kind_known else None
        return [*self.sum_of_dice(), self.total(total, self.is_total_known, dots), tag]


class SplitBoard(HeartRows[Split]):
    def dots(self, count: int) -> Node:
        return art("dots", count=count)

    def rolled(self) -> list[Node | None]:
        return [self.landed(0, "take 0"), self.plus(0, 1), self.landed(1, "take 1")]

    def target(self, action: str, *face: Node | None, label: object) -> Node:
        """Here it is the hearts that are carried, into the sentence."""
        heart = numbers_in(action)[0]
        piece = self.piece(f"heart-{heart}")
        return self.pick(
            action, "heart.target", *face, carry=f"heart-{heart}>part", aria_label=label, data_key=heart, **piece
        )

    def working(self) -> list[Node | None]:
        whole, parts = sum(self.play.dice()), picked_hearts(self.play)
        if not parts and not self.moves and len(self.play.dice()) > 1:
            return [*self.sum_of_dice(), self.total(whole, self.is_known())]
        hearts = [art("heart", value=part, theme=self.words.theme) for part in parts]
        rest = whole - sum(parts)
        if rest > 0:
            shown = rest if parts and self.is_known() else UNKNOWN if parts else ""
            hearts.append(
                el(
                    ".other-part",
                    art("heart", value=None, theme=self.words.theme),
                    el("span", shown),
                    **self.place("part"),
                )
            )
        dots = self.dots(whole) if whole <= MOST_DOTS else None
        terms = [each for heart in hearts for each in (sign("+"), heart)][1:]
        return [el(".made-of-dice", el("span.numeral", whole), dots), sign("<" if rest < 0 else "="), *terms]

    def advised(self, telling: Telling) -> str:
        """The dice are out of sight by then, and their sum would seem to name two hearts."""
        return "" if telling.working == "added" else telling.working or telling.outcome

    def variant(self) -> str:
        return "rest" if picked_hearts(self.play) else super().variant()

    def values(self) -> dict[str, int]:
        return {"total": sum(self.play.dice()) - sum(picked_hearts(self.play))} if self.play.picks else {}


class BigHeartsBoard(HeartRows[BigHearts]):
    def rolled(self) -> list[Node | None]:
        return [el(".to-lay", *self._free_dice()), self._places()]

    def working(self) -> list[Node | None]:
        if free := self._free_dice():
            return [el(".to-lay", *free), self._places()]
        return [self._places(), sign("="), self.total(number_of(self.side.digits(self.play)), self.is_total_known)]

    def _free_dice(self) -> list[Node]:
        free = [die for die in range(self.side.dice) if die not in self.side.laid(self.play)]
        return [self._to_lay(die, free) for die in free]

    def _to_lay(self, die: int, free: list[int]) -> Node:
        """Of the last two dice, laying one in the ones is the same as laying the other in the tens."""
        if (action := f"lay {die}") not in self.moves:
            return self.landed(die)
        others = [f"{other}>worth-1" for other in free if other != die and len(free) == 2]
        carry, label = " ".join([f"{die}>worth-{WORTHS[-len(free)]}", *others]), self._label(die, len(free))
        return self.pick(
            action, "landed", self.face(self.play.roll[die]), carry=carry, aria_label=label, **self.piece(die)
        )

    def _label(self, die: int, free: int) -> object:
        return msg(f"button.lay-{WORTHS[-free]}", die=self.play.roll[die])

    def _places(self) -> Node:
        digits, places = self.side.digits(self.play), []
        for place, worth in enumerate(WORTHS[-self.side.dice :]):
            if place < len(digits):
                places.append(el(".worth", art("blocks", worth=worth, count=digits[place]), self.face(digits[place])))
            else:
                gap = el(".a-die.gap", marks={"next": place == len(digits)}, **self.place(f"worth-{worth}"))
                places.append(el(".worth", art("blocks", worth=worth, count=1), gap))
        return el(".worths", *places)

    def variant(self) -> str:
        return {0: "heart", 2: "dice", 3: "hundreds"}[self.side.dice - len(self.side.laid(self.play))]

    def values(self) -> dict[str, int]:
        return {"total": number_of(self.side.digits(self.play))} if self.play.picks else {}
