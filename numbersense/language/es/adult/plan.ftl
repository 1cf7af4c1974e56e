title = Grupos y tareas: { $name }
change = Cambiar
nobody = Nadie
no-children = Esta clase aún no tiene niños. Agréguelos en «Niños» y podrá formar grupos y asignar tareas.
class-gone = La clase { $name } ya no está en los registros.

work = Tareas para su sesión de Hoy
about-work = Cada niño las encuentra en su sesión de Hoy, empezando por la más antigua, y en sus fichas.
set-work = Asignar tarea
for = Para
whole-class = Toda la clase
work-set = Tarea asignada: { $title }.
nobody-to-set-for = Ese grupo o ese niño ya no está en la clase. Elija para quién es la tarea.
open = { $whom }, del { DAY($first, pattern: "d MMM") } al { DAY($last, pattern: "d MMM") }.
closed = { $whom }, desde el { DAY($first, pattern: "d MMM") }. El plazo terminó.
earlier = Tareas anteriores
who = Ver quiénes
done-count =
    { $count ->
        [one] { $count } terminó
       *[other] { $count } terminaron
    }
begun-count =
    { $count ->
        [one] { $count } empezó
       *[other] { $count } empezaron
    }
not-begun-count = { $count } sin empezar
done = Terminaron ({ $count })
begun = Empezaron ({ $count })
not-begun = Sin empezar ({ $count })
about-done = Se termina tras { $count } preguntas en Hoy o en Practicar. El resultado indica cuántas salieron bien a la primera.
take-back = Retirar esta tarea…
ask-take-back =
    ¿Retirar «{ $title }» ({ $whom })? { $count ->
        [0] Todos la terminaron.
        [one] Un niño no la ha terminado.
       *[other] { $count } niños no la han terminado.
    } Sus respuestas se conservan.
yes-take-back = Sí, retirarla
taken-back = Se retiró la tarea. Las respuestas de los niños se conservan.
work-gone = Esta tarea se retiró.

groups = Grupos
no-groups = Aún no hay grupos. Aquí se sugerirán algunos cuando las respuestas de los niños muestren diferencias.
make = Formar un grupo
new-group = Nuevo grupo
group-name = Nombre
tick-members = Marque a los niños que lo forman.
group-saved = Se guardó el grupo { $name }.
group-exists = Esta clase ya tiene un grupo llamado { $name }. Elija otro nombre.
group-empty = Marque al menos a un niño.
group-gone = Ese grupo se eliminó.
delete-group = Eliminar este grupo
ask-delete-group = ¿Eliminar el grupo { $name } y retirar sus tareas? Los niños y sus respuestas se conservan.
group-deleted = Se eliminó el grupo { $name }.
group-names = Nutrias, Tucanes, Mapaches, Colibríes, Pingüinos, Pandas, Koalas, Garzas, Llamas, Castores
suggested = Grupo sugerido: { $name }. { $reason }.
behind = Necesitan más ayuda
in-the-middle = Van al ritmo de la mayoría
ahead = Pueden ir más allá
accept =
    { $count ->
        [one] Formar este grupo
       *[other] Formar estos { $count } grupos
    }
