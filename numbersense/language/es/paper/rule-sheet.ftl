title = Cómo se juega
note = Antes de usar cada tirada, pregunta: ¿cuántos puntos hay? ¿Mayor o menor? ¿Cuál es el total?

hearts = Batalla de corazones: dos jugadores, un dado
hearts-draw = 1. Dibuja el personaje más feroz que puedas y cuéntale a tu rival qué sabe hacer.
hearts-fill = 2. Por turnos, tira el dado y anota el número en un corazón, hasta llenar los cinco. Un 6 es un corazón de oro: dibújale rayos alrededor. El oro es solo de adorno.
hearts-add = 3. Suma tus corazones. Empieza quien tenga el total menor. Si hay empate, tira el dado: empieza quien saque menos.
hearts-attack = 4. En tu turno, señala un corazón de tu rival y tira. Mayor: táchalo. Menor: no pasa nada. Igual: di par o impar y tira otra vez; si aciertas, táchalo. Luego le toca a tu rival.
hearts-again = 5. Si tiras sin señalar, atacas el último corazón que elegiste, mientras siga sin tachar.
hearts-win = 6. Ganas si tachas todos los corazones de tu rival.

variants = Otras formas de jugar
as-hearts = Se juega como la Batalla de corazones, con un cambio.
quick = Rápida: primero tira y luego elige en qué corazón usas la tirada.
tournament = Torneo: juegan dos parejas. Quienes ganan se enfrentan con los corazones que les quedan; empieza el total menor.
coin = Moneda: deja los corazones vacíos. Di cara o cruz y, si aciertas, tacha uno.

armies = Doble lío: dos ejércitos, dos dados
armies-set-out = 1. Coloca tus soldados como quieras. Cada quien tira un dado: empieza quien saque más.
armies-spend = 2. Tira los dos dados y úsalos, primero el menor, contra soldados que valgan eso o menos. La tabla de valores dice cuánto vale cada uno. El 1 no derriba a nadie.
armies-split = 3. Puedes repartir un dado: un 5 derriba un 2 y un 3. Nunca puedes sumar los dos dados.
armies-double = 4. Si sacas un doble, tira otra vez. El mismo doble dos veces seguidas ataca a tu propio ejército.
armies-win = 5. Gana el último ejército con algún soldado en pie.

ball = Bola de papel
ball-throw = Por turnos, lanza una bola de papel al otro ejército. Después de cada tiro, di cuántos quedan en pie.
