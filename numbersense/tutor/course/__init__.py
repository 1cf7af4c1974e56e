"""The course, for three school years. It goes in the order of `LESSONS`: a lesson's number is only its name."""

from numbersense.tutor.course import first_year, second_year, third_year
from numbersense.tutor.course.lesson import Lesson

YEARS = (first_year.LESSONS, second_year.LESSONS, third_year.LESSONS)
LESSONS = {lesson.number: lesson for year in YEARS for lesson in year}


def place_of(lesson: Lesson) -> int:
    """How many lessons come before it."""
    return list(LESSONS).index(lesson.number)
