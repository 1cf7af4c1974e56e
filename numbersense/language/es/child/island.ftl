say = Pon las cosas donde quieras. Toca a un amigo para jugar.
say-friend = ¿Quieres ser este amigo, o jugar contra él?
say-where = ¿Dónde lo ponemos?
arrange = Mi isla
done = Listo
play-as = Ser { $name }
play-as-me = Ser yo
play-against = Jugar contra { $name }

free-plot = Terreno libre, fila { $row }, lugar { $column }
home =
    { $size ->
        [1] { $place }: una carpa
        [2] { $place }: una cabaña
        [3] { $place }: una casa
        [4] { $place }: una torre
       *[other] { $place }: un castillo
    }
lighthouse = Faro
palm = Palmera
windmill = Molino
toadstool = Hongo
snail = Caracol
well = Pozo
balloon = Globo aerostático
campfire = Fogata
sunflower = Girasol
rainbow = Arcoíris
rocket = Cohete
