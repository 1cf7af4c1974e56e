title = Recta numérica

ask = ¿Qué recta tiene la bola en el { $a }?
ask-line = ¿Dónde vive el { $a }?
ask-jump-to = Salta hasta el { $a }.
ask-throw = ¡Falló! ¿Qué recta tiene la bola en el { $a }?
hint = Empieza en 0. Salta hasta el { $a }.
worked = Aquí vive el { $a }. Toca su recta.
right = ¡Sí! Aquí vive el { $a }.
idea = Empieza en 0. Avanza { $a }. Aquí vive el { $a }.
slip-too-far-right = Eso es demasiado lejos.


hint-zero = Está al principio de la recta.
worked-zero = La recta empieza en { $a }. Toca su recta.
idea-zero = La recta empieza en { $a }.

hint-end = Está al final de la recta.
worked-end = La recta termina en { $a }. Toca su recta.
idea-end = La recta termina en { $a }.

hint-middle = ¿Va el { $a } antes del centro?
worked-middle = Busca el centro. { $a } está entre { $low } y { $high }. Toca su recta.
idea-middle = Busca el centro. { $a } está entre { $low } y { $high }.

hint-landmark = ¿Va el { $a } antes del { $halfway }?
worked-landmark = { $a } está entre { $low } y { $high }. Toca su recta.
idea-landmark = { $a } está entre { $low } y { $high }.

hint-at-middle = ¿Qué número hay en el centro?
worked-at-middle = En el centro vive el { $a }. Toca su recta.
idea-at-middle = En el centro vive el { $a }.

hint-quarter = Parte la recta por la mitad, dos veces.
worked-quarter = En el centro vive el { $halfway }. Parte otra vez por la mitad. { $a } está entre { $low } y { $high }. Toca su recta.
idea-quarter = En el centro vive el { $halfway }. Parte otra vez por la mitad. { $a } está entre { $low } y { $high }.

hint-at-quarter = Parte la recta por la mitad, dos veces.
worked-at-quarter = En el centro vive el { $halfway }. Parte otra vez por la mitad. Aquí vive el { $a }. Toca su recta.
idea-at-quarter = En el centro vive el { $halfway }. Parte otra vez por la mitad. Aquí vive el { $a }.

treasure = Patineta
treasure-gold = Patineta dorada
earned = ¡{ $name }, ganaste la patineta! Mira cómo te queda.
    .said = ¡Ganaste la patineta! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la patineta dorada! Mira cómo te queda.
    .said = ¡Ganaste la patineta dorada! Mira cómo te queda.

advice = Cuelgue el 0 y el 10 de una cuerda con pinzas. Busquen juntos el centro y túrnense para colgar los demás números.
habit-too-far-right = { $name } posiblemente pone los números pequeños demasiado adelante en la recta.
group-too-far-right = Recta numérica: posiblemente pone los números pequeños demasiado adelante en la recta
remedy-too-far-right = Doble una tira de papel para hallar primero el centro y pregunte en qué mitad está el número.
written = { $a } en una recta hasta { $b }
level-dots = de 0 a { $top }, con todas las marcas
level-both = de 0 a { $top }, con el centro marcado
level-numerals = de 0 a { $top }, solo con los extremos marcados
