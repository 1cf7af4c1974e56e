title = Descomponer

# Not "es", since "es 3" sounds like "estrés".
ask = En total hay { $a }. Una parte tiene { $b }. ¿Y la otra?
ask-errand = El puente necesita { $a }, y tiene { $b }. ¿Cuánto falta?
ask-spent = Tienes { $a }. Gastas { $b }. ¿Cuánto queda?
ask-make = Ya tienes { $b }. Añade fichas hasta tener { $a }.
ask-gap = ¿Cuánto le falta al { $b } para llegar al { $a }?
ask-another = Forma el { $a } de otra manera, con los dos colores.
hint = Llena las casillas vacías y ve contando.
worked = { $b } y { $answer } son { $a }. Toca el { $answer }.
right = ¡Sí! { $b } y { $answer } son { $a }.
idea = El total es { $a }. Sus partes son { $b } y { $answer }.
slip-whole = El total es { $a }. Busca una parte.
slip-adds = Una parte es menor que { $a }.
slip-ten-over = Esa parte es demasiado grande.

hint-none = El total es { $b }. ¿Queda algo?
worked-none = El total es { $b }. La otra parte es { $answer }. Toca el { $answer }.
idea-none = El total es { $b }. La otra parte es { $answer }.

hint-fill = Llena las casillas vacías. ¿Cuántas pones?
worked-fill = Las llenas con { $answer }. { $b } y { $answer } son { $a }. Toca el { $answer }.
idea-fill = Las llenas con { $answer }. { $b } y { $answer } son { $a }.

hint-fill-up = Llena primero hasta el { $stop }.
worked-fill-up = De { $start } a { $stop } hay { $first }. De { $stop } a { $larger } hay { $rest }. Son { $answer }. Toca el { $answer }.
idea-fill-up = De { $start } a { $stop } hay { $first }. De { $stop } a { $larger } hay { $rest }. Son { $answer }.

hint-count-on = Empieza en { $b }. Sigue hasta el { $a }. ¿Cuántos saltos das?
worked-count-on = Empieza en { $b }. Sigue hasta el { $a }. #Los saltos suman { $answer }. Toca el { $answer }.
idea-count-on = Empieza en { $b }. Sigue hasta el { $a }. #Los saltos suman { $answer }.

hint-double = ¡Un doble! Haz otra fila igual.
worked-double = ¡Un doble! { $b } y { $answer } son { $a }. Toca el { $answer }.
idea-double = ¡Un doble! { $b } y { $answer } son { $a }.

hint-count-up = Empieza en { $b }. Sigue hasta el { $a }. Suma los saltos.
worked-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }. Toca el { $answer }.
idea-count-up = Empieza en { $start }. Sigue hasta el { $larger }. Suma los saltos. { $jumps } es { $answer }.

hint-count-along = Empieza en { $b }. Sigue hasta el { $a }. ¿Cuánto avanzas?
worked-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }. Toca el { $answer }.
idea-count-along = Empieza en { $start }. Sigue hasta el { $larger }. #Los saltos suman { $answer }.

treasure = Varita mágica
treasure-gold = Varita mágica dorada
earned = ¡{ $name }, ganaste la varita mágica! Mira cómo te queda.
    .said = ¡Ganaste la varita mágica! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste la varita mágica dorada! Mira cómo te queda.
    .said = ¡Ganaste la varita mágica dorada! Mira cómo te queda.

advice = Muestre cinco botones, esconda algunos bajo un vaso y pregunte cuántos hay escondidos.
habit-whole = { $name } posiblemente dice el total en vez de la parte que falta.
group-whole = Descomponer: posiblemente dice el total en vez de la parte que falta
remedy-whole = Esconda parte de un montoncito bajo un vaso y levántelo para comprobar cada respuesta.
habit-adds = { $name } posiblemente suma la parte al total.
group-adds = Descomponer: posiblemente suma la parte al total
remedy-adds = Parta en dos una torre de bloques y muestre que los trozos vuelven a formar la misma torre.
habit-ten-over = { $name } posiblemente olvida que las unidades de las dos partes forman una decena.
group-ten-over = Descomponer: posiblemente olvida que las unidades de las dos partes forman una decena
remedy-ten-over = Cuente como al dar el cambio en una tienda: primero de uno en uno hasta la siguiente decena, y luego de diez en diez.
