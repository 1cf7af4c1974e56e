"""A family at one screen."""

from numbersense.core.facts import Moment
from numbersense.playing.activities.base import PendingMove
from numbersense.playing.audiences.base import Audience
from numbersense.tutor.question import Question


class Family(Audience):
    """A child answers for their own rolls, and referees those of a robot or a grown-up."""

    def questions(self, move: PendingMove) -> list[Question]:
        seats, position, present = self.session.seats, move.position, self.players.participants.present
        playing = [seats[place] for place in (position.state.player, position.state.other) if place < len(seats)]
        if all(seat.is_robot for seat in playing):
            return self._about_a_final(move)
        child_id = next((seat.id for seat in playing if seat.id), present[position.rolls % len(present)])
        return self.session.activity.questions_for(self.learner(child_id), move)

    def _about_a_final(self, move: PendingMove) -> list[Question]:
        """A match between two robots has no questions, except on the move that sends its winner to face a child."""
        assert move.position.pending
        finalists = (self.session.seats[place] for place in move.position.state.apply(move.position.pending).facing)
        if not (child_id := next((seat.id for seat in finalists if seat.id), "")):
            return []
        moment = Moment(tuple(step for step in move.moment.steps if step[0].after))
        return self.session.activity.questions_for(self.learner(child_id), move._replace(moment=moment))
