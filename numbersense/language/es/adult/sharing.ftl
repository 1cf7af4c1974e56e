use = Usar tabletas
on = Las tabletas pueden entrar
stop = Dejar de compartir
stopped = Se dejó de compartir, y esa dirección ya no funciona.
off = No se está compartiendo.
about = Los niños juegan en tabletas o teléfonos conectados al mismo wifi que esta computadora. Solo necesitan un navegador, y todas las respuestas se guardan aquí.
with-class = Compartir con { $name }
with-family = Compartir con la familia
instead = En su lugar:
title-class = Tabletas para { $name }
title-family = Tabletas para la familia
how = Apunte la cámara de la tableta al código, o escriba esto en su navegador:
qr = Un código QR de la dirección
joined =
    { $count ->
        [0] Aún no ha entrado ninguna tableta
        [one] Ha entrado una tableta
       *[other] Han entrado { $count } tabletas
    }
nobody = Aún no hay ningún niño con quien compartir. Agregue uno y su personaje aparecerá en las tabletas.
new-child = Agregar a un niño: su nombre
add = Agregar
added = { $name } ya aparece en las tabletas.
moved = Parece que esta computadora cambió de red, así que esta dirección puede no funcionar.
share-here = Compartir en la red nueva
until = El código vale hasta la hora { $time }, o hasta que deje de compartir. No deje que esta computadora se suspenda.
unencrypted = Los nombres de pila, los personajes, las preguntas y las respuestas viajan por la red sin cifrar, y cualquiera que esté en ella y tenga la dirección puede entrar. Use una red de confianza.
cannot-join = Si una tableta no puede abrirla
same-wifi = Compruebe que esté en el mismo wifi que esta computadora, y no en uno de invitados. Si esta computadora pregunta si Python puede aceptar conexiones, permítalo. Algunas redes escolares aíslan los dispositivos: pida que abran el puerto { $port }, use un punto de acceso o responda con tarjetas.
network = Dirección de esta computadora
watch = Qué hace cada niño
summary = En una tableta: { $here } de { $all }. Con dificultades: { $stuck }.
not-on = Sin tableta
doing-choosing = Eligiendo qué hacer
doing-today = Hoy
doing-check = La prueba inicial
doing-play = Un juego
doing-practice = Práctica
doing-studio = Creando un personaje
doing-finished = Terminó
doing-class = El juego de la clase
stuck-tries = Necesita ayuda: falló esta dos veces
stuck-run = Necesita ayuda: falló las tres últimas
stuck-secret = Necesita ayuda: no recuerda su clave
stuck-quiet = Lleva un rato sin tocar nada
secrets = Claves de dibujos
about-secrets = Quien tiene una clave toca estos dos dibujos, en orden, después de su personaje. Así ningún compañero responde en su nombre. Muestre a cada niño la suya.
give-all = Dar una clave a todos
remove-all = Quitar todas las claves
give = Dar una clave
remove = Quitar
not-here = Aquí no se puede compartir con tabletas. Use la aplicación instalada o un cuaderno.
no-network = Esta computadora no está en ninguna red local. Conéctese al wifi de las tabletas y vuelva a intentarlo, o inicie Number Sense con --share-on y la dirección de esta computadora.
on-a-hub = En un JupyterHub, las tabletas solo pueden entrar si su administrador definió { $variable }. La clase puede responder con tarjetas.
bad-address = «{ $given }» no es una dirección para compartir. Indique una de esta computadora, como 192.168.1.20 o 192.168.1.20:8600.
not-ours = { $address } no es una dirección de esta computadora. Indique otra con --share-on, u omita esa opción.
port-taken = El puerto { $port } está en uso o no se permite, así que las tabletas no pueden entrar. Indique otro tras la dirección en --share-on.
