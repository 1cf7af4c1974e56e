title = ¿Qué pasó?
goal = Seamos detectives: ¿qué parte falta en la historia?

watch-1 = Tenías siete estrellas. Llegaron más y tienes nueve. ¡El misterio está en el saco!
watch-2 = Probemos. Empiezo con siete y traigo más hasta tener nueve.
watch-2-then = Llegaron dos. La respuesta es lo que llegó, no el total.
watch-3 = Tenías nueve manzanas. Comiste algunas y quedan dos.
watch-3-then = Si quedan dos, se fueron siete.
watch-4 = Seis estrellas, y luego diez. Trae más hasta tener diez. ¿Cuántas llegaron?

other-title = Busca la parte que falta
other-1 = Tenía cinco y ahora ocho. Ocho es el todo, y cinco, una parte.
other-1-then = La parte que llegó es tres. Cinco y tres son ocho.
other-2 = Arriba, el tren de antes: nueve. Abajo, el de después: seis.
other-2-then = El hueco es lo que se fue. ¡Tres!
other-3 = Tenía ocho y guardé seis. Lleva seis al plato. ¿Qué parte se fue?

try = Piensa: ¿qué había antes y qué hay ahora?
play = Tú decides quién gana cada tirada.
talk-1 = Mira el dibujo. Inventa una historia donde algunos se van.
talk-2 = La historia dice «más», y el robot suma siete y nueve. ¿Tiene razón?
learned = Ya sabes hallar cuántos llegaron o se fueron.
