hello = ¡Hola, { $name }!
    .said = ¡Hola!
egg =
    { $cracks ->
        [0] Un huevo nuevo. ¡Juega para abrirlo!
        [1] Tu huevo tiene una grieta. ¿Quién hay dentro?
       *[other] ¡Tu huevo está por abrirse!
    }
done-already = ¡Ya terminaste por hoy! Tu huevo duerme hasta otro día.
where = ¿Adónde vamos?
where-next = ¿Y ahora?
built = ¡Mira lo que construiste!
something-new = Algo nuevo
call-job = ¡Un amigo necesita tu ayuda!
call-lesson = ¡Ven a ver algo nuevo!
call-teacher = Hay una tarea de clase para ti.
more = Ahora, unos retos más.
game = ¡A jugar!
time-up = ¡Se acabó el tiempo! ¡Gana { $name }, que tiene más!
    .said = ¡Se acabó el tiempo! ¡Gana quien tiene más!
time-up-draw = ¡Se acabó el tiempo! ¡Ganan los dos!
part = Parte { $number } de { $parts }

hatched = ¡Nació un nuevo amigo! Saluda a { $name }.
    .said = ¡Nació un nuevo amigo!
cracked =
    { $cracks ->
        [1] ¡Crac! Vuelve otro día a ver tu huevo.
       *[other] ¡Crac! Tu huevo se abrirá la próxima vez.
    }
resting = Tu huevo duerme hasta otro día.
show-a-grown-up = ¡Ahora llama a un adulto!
goodbye = ¡Adiós!
