"""A lesson's table."""

from numbersense.playing.classroom.table import ClassTable
from numbersense.playing.coach import Coach
from numbersense.playing.lesson.coach import ClassLessonCoach, LessonCoach
from numbersense.playing.lesson.rules import ClassLessonRules, LessonRules
from numbersense.playing.rules import Rules
from numbersense.playing.table import Table


class LessonTable(Table):
    rules: LessonRules

    def _coach(self, rules: Rules) -> Coach:
        coach = LessonCoach(self.seats, self.company, (), self.outbox)
        coach.lesson = self.rules.taught
        return coach


class ClassLessonTable(LessonTable, ClassTable):
    rules: ClassLessonRules

    def _coach(self, rules: Rules) -> Coach:
        coach = ClassLessonCoach(self.seats, self.company, self.rules, self.room, self.outbox)
        coach.lesson = self.rules.taught
        return coach
