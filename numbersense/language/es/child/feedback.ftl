wrong = Todavía no.
kept-going = ¡No te rendiste!
new = ¡Algo nuevo! Mira.
bonus = ¡Reto extra!
addressed = { $name }.
    .said = { "" }
watch = Mira cómo lo hago.
back-to-the-game = ¡Volvamos al juego!
