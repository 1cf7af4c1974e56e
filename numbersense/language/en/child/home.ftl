title = Number Sense
say = Tap your character, then tap Play.
new = New player
play = Play
practice = Practice
lessons = Lessons
classroom = Classroom
progress = Progress
