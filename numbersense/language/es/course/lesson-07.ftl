title = A restar
goal = Veamos cuántos quedan si algunos se van.

watch-1 = Tengo cuatro manzanas. ¡Qué hambre! Me como una.
watch-1-then = ¡Ñam! Quedan tres. Cuatro menos uno son tres.
watch-2 = Seis menos dos. Dos se van a la cesta.
watch-2-then = |Cuento los que quedan: |uno, |dos, |tres, |cuatro.
watch-3 = Cinco manzanas. Pon tres en la cesta. ¿Cuántas quedan?

other-title = Salta hacia atrás
other-1 = Restar es saltar atrás. Estoy en el cinco y resto dos.
other-1-then = Dos saltos: |cuatro, |tres. Llego al tres.
other-2 = Desde el seis, da tres saltos atrás. ¿Adónde llegas?

try = Quita unas fichas. Luego, cuenta las demás.
play = Al total, quítale una parte.
talk-1 = Hay seis manzanas y me como dos. Inventa otra historia de seis menos dos.
talk-2 = Hay tres manzanas y me como las tres. ¿Cuántas quedan? ¿Siempre es así?
learned = Ya sabes restar y decir cuántos quedan.
