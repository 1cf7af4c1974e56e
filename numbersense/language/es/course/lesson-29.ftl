title = Cuenta hasta 120
goal = ¡Contemos más allá del cien!

watch-1 = Empiezo en el cincuenta y ocho. Después del nueve, empieza otra decena.
watch-1-then = |Cincuenta y nueve, |sesenta, |sesenta y uno.
watch-2 = Ahora estoy en el noventa y ocho. ¿Se acaban los números en el cien?
watch-2-then = |Noventa y nueve, |cien, |ciento uno, |ciento dos. ¡Todo vuelve a empezar!
watch-3 = ¿Cómo es el ciento doce?
watch-3-then = |Una centena, |una decena |y dos unidades. Solo tiene tres cifras.
watch-4 = Salta hasta el ciento doce. Di cada número antes de llegar.

other-title = La misma canción
other-1 = Ya sabes qué viene después del ocho.
other-1-then = |Nueve, |diez, |once.
other-2 = Después del ciento ocho, es la misma canción.
other-2-then = |Ciento nueve, |ciento diez, |ciento once.
other-3 = Ahora salta tú hasta el ciento veinte.

try = Di los números y sigue contando.
play = Lee cada número en voz alta.
talk-1 = ¿Qué números se esconden en estas filas? ¿Cómo lo sabes?
talk-2 = El robot dice que sigue el doscientos. ¿Qué opinas?
learned = Ya sabes contar más allá del cien.
