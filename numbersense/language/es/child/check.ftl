goal = ¡Busquemos los mejores retos para ti!
about = Para adultos: unos cinco minutos. Por favor, no ayude. Algunas preguntas serán muy difíciles, y no pasa nada.
start = ¡Vamos!
skip = Saltar la prueba
again = Prueba inicial
how = Si no sabes, toca el signo de pregunta.
unsure = Aún no lo sé
thanks =
    { $turn ->
        [0] ¡Gracias!
        [1] ¡Seguimos!
        [2] ¡Un salto!
       *[other] ¡Un paso más!
    }
done = ¡{ $name } llegó al trofeo!
    .said = ¡Llegaste al trofeo!
onward = Hoy
found = Para adultos: por dónde empezaremos
numbers = Números
up-to = hasta { $top }
later = más adelante
adjusts = Es una primera estimación. Se ajusta con el juego de cada día.
