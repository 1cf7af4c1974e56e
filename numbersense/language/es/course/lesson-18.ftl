title = Par o impar
goal = ¿Qué números forman parejas? Veamos un truco.

watch-1 = Seis niños buscan pareja de baile.
watch-1-then = Todos tienen pareja. Seis es par.
watch-2 = Llega uno más. Ya son siete.
watch-2-then = Sobra uno. Siete es impar.
watch-3 = Diecisiete es diez más siete. El diez siempre forma parejas: lo aparto.
watch-3-then = Siete es impar, y diecisiete también. ¡Solo importan las unidades!
watch-4 = ¿Catorce es par o impar?

other-title = Dos equipos iguales
other-1 = ¿Ocho forman dos equipos iguales?
other-1-then = Cuatro y cuatro. ¡Un número par es un doble!
other-2 = ¿Nueve forman dos equipos iguales?
other-2-then = No, sobra uno. Nueve es impar.
other-3 = Hay siete. Repártelas en dos equipos. ¿Son iguales?

try = Mira las unidades. ¿Todas tienen pareja?
play = ¿Tu suma es par o impar?
talk-1 = Nueve es impar. Hazlo par de dos maneras.
talk-2 = Doce empieza con 1, que es impar. ¿Por qué doce es par?
learned = Ya sabes si es par o impar por las unidades.
