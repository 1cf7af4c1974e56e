feed-title = Da de comer
feed-story = ¡Tengo mucha hambre! ¿Me das de comer?
feed-right = ¡Qué rico!
feed-short = ¡Todavía tengo hambre!
feed-spare = ¡Son demasiadas para mí!

kites-title = Vuela las cometas
kites-story = La cometa con el número mayor vuela más alto.
kites-right = ¡Arriba!
kites-wrong = ¡Uy! Mira cómo vuelan.

pond-title = Cruza el estanque
pond-story = Ayúdame a cruzar el estanque. ¿Adónde salto?
pond-right = ¡Sin mojarme!
pond-wrong = ¡Al agua!

eggs-title = Guarda los huevos
eggs-story = ¡Las gallinas han puesto! Cada huevo necesita un lugar en la caja.
eggs-right = ¡Caja llena!
eggs-short = La caja no está llena.
eggs-spare = ¡Hay huevos sin lugar!

stall-title = Ve de compras
stall-story = ¡Este es mi puesto! Cuenta con cuidado.
stall-right = ¡Justo!
stall-short = ¡Falta algo!
stall-spare = ¡Eso es demasiado!

bridge-title = Arregla el puente
bridge-story = ¡El puente está roto! Haz una tabla a la medida.
bridge-right = ¡A la medida!
bridge-short = ¡La tabla es muy corta!
bridge-spare = ¡La tabla es muy larga!

garden-title = Planta el jardín
garden-story = Cada hoyo necesita una flor. ¿Cuántas traigo?
garden-right = ¡Qué bonito!
garden-short = ¡Quedan hoyos vacíos!
garden-spare = ¡Traje demasiadas!

picnic-title = Reparte la merienda
picnic-story = ¡Hora de merendar! Hay que repartir bien.
picnic-right = ¡Así es justo!
picnic-right-parity = ¡Bien visto!
picnic-wrong = ¡No es justo!
picnic-wrong-parity = ¡Mira las parejas!

see-saw-title = Nivela el balancín
see-saw-story = El balancín se nivela cuando los dos lados son iguales.
see-saw-right = ¡Está nivelado!
see-saw-short = ¡Ese lado pesa poco!
see-saw-spare = ¡Ese lado pesa mucho!
