of = Semana del { DAY($day, pattern: "d MMM") }
earlier = La semana anterior
later = La semana siguiente
today = Hoy
day = { DAY($day, pattern: "EEEE") }
date = { DAY($day, pattern: "d MMM") }
done = Hecho

routine-note = Rutina · 5 minutos
lesson-note = Lección { $number } · 20 minutos
game-note = Juego · 10 minutos
any-game = Un juego de dados
group-title = { $name }: { $skill }
no-routine = Sin rutina
no-lesson = Sin lección
no-group = Sin grupo pequeño

change-routine = Cambiar la rutina
change-lesson = Cambiar la lección o el juego
change-group = Cambiar el grupo pequeño
which-routine = ¿Qué rutina hará el { DAY($day, pattern: "EEEE d MMM") }?
which-lesson = ¿Qué lección o juego hará el { DAY($day, pattern: "EEEE d MMM") }?
which-group = ¿Con qué grupo trabajará el { DAY($day, pattern: "EEEE d MMM") }?
which-topic = ¿Qué debe preguntar el juego del { DAY($day, pattern: "EEEE d MMM") }?
on-a-topic = Un juego sobre una habilidad u operaciones…
tutor-chooses = Que elija el tutor
find-a-group = Buscar un grupo en el informe
no-groups-yet = No está enseñando a ningún grupo. Cuando las respuestas muestren una necesidad o un error compartido, aquí se propondrá un grupo, y el informe ofrecerá «Enseñar a este grupo».
