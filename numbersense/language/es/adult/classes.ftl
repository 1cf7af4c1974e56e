title = Clase
welcome = Para empezar, agregue su lista de clase. Es cosa de un minuto y solo se guardan los nombres.
add = Agregar una clase
demo = Explorar una clase de ejemplo

demo-size =
    { $count ->
        [one] { $count } niño inventado, con respuestas simuladas
       *[other] { NUMBER($count, useGrouping: 1) } niños inventados, con respuestas simuladas
    }
play = Jugar
plan = Grupos y tareas
pupils = Hoy de los niños
mark = Anotar respuestas
mark-waiting = Anotar respuestas ({ $count })
to-mark = { $count } por anotar
report = Informe
children = Niños
print = Imprimir
