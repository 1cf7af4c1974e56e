title = Vamos a juntar
goal = Juntemos dos grupos, a ver cuántos hay.

watch-1 = Tengo dos manzanas, y tú, una. ¿Cuántas hay?
watch-1-then = |Uno, |dos, |tres. Dos y uno son tres.
watch-2 = Este signo se llama más. Es para juntar. Tres más dos.
watch-2-then = |Uno, |dos, |tres, y sigo: |cuatro, |cinco. Tres más dos son cinco.
watch-3 = Dos estrellas y cuatro. ¡Tócalas todas, sin parar!

other-title = Todo en un marco
other-1 = Dos manzanas aquí y dos allá. ¡Todas al marco!
other-1-then = |Uno, |dos, |tres, |cuatro. Ya son un grupo de cuatro.
other-2 = Van tres en el autobús. Viene uno más.
other-2-then = Ahora van cuatro. Tres y uno son cuatro.
other-3 = Pon tres estrellas en el marco, y dos más. ¿Cuántas hay?

try = Cuenta un grupo y sigue con el otro.
play = Junta tu tirada y el corazón.
talk-1 = Uno y cuatro. Si cambiamos el orden, ¿da el mismo total?
talk-2 = Estos dados suman seis. ¿Qué otros dos suman seis?
learned = Ya sabes juntar dos grupos y dar el total.
