title = Primero, las decenas
goal = Comparemos números grandes sin contar.

watch-1 = Cuarenta y uno y veintinueve. ¡Ese nueve parece mucho! Pero solo son unidades.
watch-2 = Las decenas valen más que las unidades. Las miro primero.
watch-2-then = Cuatro decenas ganan a dos. Cuarenta y uno es mayor.
watch-3 = Cincuenta y tres y cincuenta y siete. Las decenas empatan.
watch-3-then = Ahora sí deciden las unidades. Cincuenta y tres es menor.
watch-4 = Tienen las mismas cifras. ¿Cuál es mayor?

other-title = ¿Cuál está más adelante?
other-1 = Diecinueve y veintiuno. Al contar, ¿cuál va primero?
other-1-then = El diecinueve. El veintiuno va después: es mayor.
other-2 = Veintiocho es veinte y algo. Cuarenta y uno, cuarenta y algo.
other-2-then = Falta mucho para el cuarenta y uno. Por eso es mayor.
other-3 = Treinta y cuatro y cuarenta y tres. Ve del menor al mayor.

try = Mira las decenas. Solo si empatan, mira las unidades.
play = Las decenas deciden.
talk-1 = El robot dice que treinta y nueve es mayor porque tiene un nueve. ¿Qué opinas?
talk-2 = Tienes un siete y un cuatro. ¿Cuál va primero para formar el número mayor? ¿Por qué?
learned = Ya sabes comparar números de dos cifras.
