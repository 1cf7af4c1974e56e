title = Sigue contando
goal = Sumemos sin empezar en uno.

watch-1 = Siete más dos. Ya tengo siete: empiezo ahí.
watch-1-then = |Ocho, |nueve. ¡Dos saltos! Siete más dos son nueve.
watch-2 = Dos más nueve: nueve saltos. ¿Y si cambio el orden?
watch-2-then = Da lo mismo. Empieza siempre por el mayor.
watch-3 = Doce más tres. Empieza en el doce y da tres saltos.

other-title = Sube uno más
other-1 = Van seis en el autobús. Ya están contados. Vienen dos más.
other-1-then = |Siete, |ocho. Sube uno y digo el número que sigue.
other-2 = Van ocho en el autobús. Suben dos más. Sigue contando.

try = Empieza por el mayor. El primer salto es al que sigue.
play = Sigue contando al saltar.
talk-1 = ¿Con qué número empezarías? ¿Por qué?
talk-2 = Ocho más dos. El robot cuenta «ocho, nueve» y le da nueve. ¿Qué falló?
learned = Ya sabes sumar contando desde el número mayor.
