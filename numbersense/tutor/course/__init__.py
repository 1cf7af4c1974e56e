"""The course: eight lessons for each of the three school years."""

from numbersense.tutor.course import first_year, second_year, third_year

YEARS = (first_year.LESSONS, second_year.LESSONS, third_year.LESSONS)
LESSONS = {lesson.number: lesson for year in YEARS for lesson in year}
