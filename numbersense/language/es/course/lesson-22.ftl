title = Resta contando hacia adelante
goal = ¡Restemos yendo hacia adelante!

watch-1 = Treinta y dos menos veintiocho. Es mucho contar hacia atrás.
watch-1-then = Solo busco la otra parte. ¿Cuánto le falta al veintiocho para treinta y dos?
watch-2 = Están cerca, así que cuento desde el veintiocho.
watch-2-then = |Dos hasta treinta, |y dos más. Los saltos suman cuatro.
watch-3 = Cincuenta y tres menos cuarenta y seis. Salgo del cuarenta y seis.
watch-3-then = |Cuatro hasta cincuenta, |y tres más. Los saltos dan la respuesta: siete.
watch-4 = Cuarenta y dos menos treinta y siete. Avanza y suma los saltos.

other-title = Llena el hueco
other-1 = Doce menos nueve. Emparejo nueve fichas con nueve de las doce.
other-1-then = Solo queda el hueco. Mide tres.
other-2 = Lo lleno en dos partes: hasta diez, y luego el resto.
other-2-then = Uno y dos son tres. Con números grandes es igual.
other-3 = Trece menos ocho. Llena el hueco, primero hasta diez.

try = Empieza en el menor. Salta a la próxima decena y sigue.
play = Avanza y halla la diferencia.
talk-1 = Sesenta y uno menos cincuenta y ocho. ¿Por qué avanzar da la respuesta?
talk-2 = ¿Aquí contarías hacia adelante? ¿Cuándo es más rápido hacia atrás?
learned = Ya sabes restar contando hacia adelante.
