title = Lo mismo a los dos lados
goal = Veamos qué significa el signo igual.

watch-1 = Arriba, tres y dos. Abajo, cuatro y uno. ¿Qué tren es más largo?
watch-1-then = ¡Ninguno! Igual significa «lo mismo que».
watch-2 = Así es la balanza. Aquí hay tres y dos. Allá, solo cuatro.
watch-3 = La izquierda suma cinco. La derecha también debe sumar cinco.
watch-3-then = Al cuatro le falta uno. ¡Ya se equilibra!
watch-4 = ¿Cuatro y tres es igual a cinco y cuántos más? Añade hasta equilibrarla.

other-title = Iguala los trenes
other-1 = El tren de arriba tiene dos y tres. El otro, solo cuatro.
other-1-then = Le falta una ficha.
other-2 = Le pongo una ficha más.
other-2-then = ¡Ya está! Dos más tres es igual a cuatro más uno.
other-3 = ¿Tres y tres es igual a cuatro y cuántos más? Llena el hueco.

try = Suma el lado completo. Luego iguala el otro.
play = Tú decides quién gana cada tirada.
talk-1 = El robot pone ocho en el hueco, porque cuatro y cuatro son ocho. ¿Qué hará la balanza?
talk-2 = Siete es igual a cinco más dos. ¿Se puede decir en ese orden?
learned = Ya sabes poner lo mismo a los dos lados del igual.
