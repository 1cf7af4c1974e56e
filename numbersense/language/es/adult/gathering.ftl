count = { $count } de { $all }
move-on = Seguir
show-code = Mostrar el código
not-shared = Aún no puede entrar ninguna tableta.
not-followed = Otra ventana soltó las tabletas.
call = Enviarla otra vez
at-stake =
    { $count ->
        [one] Un niño ya respondió esta pregunta. Deshacer borra esa respuesta.
       *[other] { $count } niños ya respondieron esta pregunta. Deshacer borra sus respuestas.
    }
keep = Conservar la pregunta
take-back = Deshacer de todos modos
unread = Faltan por leer:
all-read = Se leyeron todas las tarjetas.
collect = Recoger
mark-later = Anotar luego
correct = Corregir…
camera-none = Aquí no se puede usar ninguna cámara.
camera-refused = El navegador no permitió la cámara. Permítala junto a la dirección y recargue.
by-hand = Apunte los errores en la hoja ({ $place }) o ingrese cada tarjeta con «Corregir…».
correct-title = Corregir una tarjeta
tap-a-name = Toque un nombre y luego lo que mostró.
showed = ¿Qué mostró { $name }?
show-letters = Mostrar lo leído (con el proyector apagado)
