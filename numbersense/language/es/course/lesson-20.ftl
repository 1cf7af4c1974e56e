title = ¿Dónde vive?
goal = Veamos dónde vive cada número, en la recta hasta cien.

watch-1 = Esta recta va de cero a cien. ¿Quién vive justo en medio?
watch-1-then = ¡Cincuenta! La mitad de cien.
watch-2 = Veinticinco es menor que cincuenta. Miro la primera mitad.
watch-2-then = Vive en medio de esa mitad.
watch-3 = Ochenta es mayor que cincuenta. Miro la segunda mitad.
watch-3-then = En medio está el setenta y cinco. El ochenta, poco después.
watch-4 = ¿Dónde vive el cuarenta?

other-title = Camina de diez en diez
other-1 = Desde el cero, demos pasos de diez. Todos iguales.
other-1-then = Cinco pasos, hasta el cincuenta.
other-2 = ¿Cuánto hay del cincuenta al final?
other-2-then = Otros cinco pasos. El cincuenta está justo en medio.
other-3 = El setenta pasa de la mitad. Ve desde el cincuenta.

try = Empieza en medio. ¿Tu número va antes o después del cincuenta?
play = Busca tu tirada en la recta.
talk-1 = ¿Dónde vive el sesenta? ¿Quién vive igual de lejos del medio, al otro lado?
talk-2 = Esta recta acaba en veinte. ¿El diez vive donde antes?
learned = Ya sabes ubicar números en la recta hasta cien.
