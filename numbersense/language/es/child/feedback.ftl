wrong = Todavía no.
kept-going = ¡No te rendiste!
new = ¡Algo nuevo! Mira.
own-dice = Estos dados son para ti.
check = ¿Revisas mi cuenta?
addressed = { $name }.
    .said = { "" }
back-to-the-game = ¡Volvamos al juego!
