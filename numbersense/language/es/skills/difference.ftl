title = Cuántos más

# The numbers come first, so that no clip sounds like the whole question.
ask = Compara { $larger } con { $smaller }. ¿Cuántos más tiene el mayor?
ask-errand = El puente necesita { $larger }, y tiene { $smaller }. ¿Cuánto falta?
ask-beats = El { $a } le gana al { $b }. ¿Por cuánto?
ask-short = El { $a } no llega al { $b }. ¿Cuánto le falta?
hint = ¿Cuántos no tienen pareja? Toca y cuenta.
worked = { $larger } es { $answer } más que { $smaller }. Toca el { $answer }.
right = ¡Sí! { $larger } es { $answer } más que { $smaller }.
idea = Sin pareja hay { $answer }. { $larger } es { $answer } más que { $smaller }.
slip-larger = Eso es el total. Buscamos solo lo que sobra.
slip-adds = Eso es más que cualquiera de los dos.

hint-none = Mira los dos números. ¿Sobra algo?
worked-none = Son iguales. La diferencia es { $answer }. Toca el { $answer }.
idea-none = Son iguales. La diferencia es { $answer }.
right-none = ¡Sí! Son iguales.

hint-count-up = Empieza en { $smaller }. Sigue hasta el { $larger }. Suma los saltos.
worked-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }. Toca el { $answer }.
idea-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }.

hint-take-away = Es más rápido restar. { $larger } menos { $smaller }, ¿cuánto es?
worked-take-away = { $larger } menos { $smaller } es { $answer }. Toca el { $answer }.
idea-take-away = { $larger } menos { $smaller } es { $answer }. La diferencia es { $answer }.

hint-count-along = Empieza en { $smaller }. Sigue hasta el { $larger }. ¿Cuánto avanzas?
worked-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }. Toca el { $answer }.
idea-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }.

treasure = Arcoíris
treasure-gold = Arcoíris dorado
earned = ¡{ $name }, ganaste el arcoíris! Mira cómo te queda.
    .said = ¡Ganaste el arcoíris! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el arcoíris dorado! Mira cómo te queda.
    .said = ¡Ganaste el arcoíris dorado! Mira cómo te queda.

advice = Ponga tenedores y cucharas en dos filas y pregunte: «¿Cuántos no tienen pareja?».
habit-larger = { $name } posiblemente responde con el número mayor a «¿cuántos más?».
group-larger = Cuántos más: posiblemente responde con el número mayor a «¿cuántos más?»
remedy-larger = Empareje dos filas de cosas y cambie la pregunta por «¿Cuántos no tienen pareja?».
habit-adds = { $name } posiblemente suma los números cuando se le pregunta «¿cuántos más?».
group-adds = Cuántos más: posiblemente suma los números cuando se le pregunta «¿cuántos más?»
remedy-adds = Construya dos torres y separe la parte que sobresale de la más alta.
written = de { $smaller } a { $larger }
