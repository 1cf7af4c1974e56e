goal =
    { $count ->
        [one] ¡Un reto te lleva al trofeo!
       *[other] ¡{ $count } retos te llevan al trofeo!
    }
about-one = Se llama a cada niño por turno para la siguiente pregunta.

not-a-list = Las preguntas deben ser una lista como [("add", 7, 8), ("parity", 9)], no { $given }.
empty = El cuestionario no tiene preguntas. Dele una lista como [("add", 7, 8), ("parity", 9)].
too-long = Un cuestionario admite { $most } preguntas como máximo. Divida este en varios.
which = La pregunta { $place }, { $given }, no se puede plantear.
not-a-question = Cada pregunta es una habilidad con sus números, entre sus propios paréntesis, como en [("add", 7, 8), ("parity", 9)].
not-whole = { $given } no es un número entero mayor o igual que 0.
how-many =
    { $count ->
        [one] Tiene { $count } número.
       *[other] Tiene { $count } números.
    }
too-large = Sus números son demasiado grandes.

takes-count = Indique un número de 1 a 999, como en ("count", 7).
takes-glance = Indique un número de 1 a 20, como en ("glance", 5).
takes-compare = Indique dos números hasta 999, como en ("compare", 8, 5).
takes-sequence = Indique tres números que suban o bajen a saltos iguales y que, junto con el siguiente, queden entre 0 y 999, como en ("sequence", 14, 16, 18).
takes-add = Indique de dos a seis números que sumen de 1 a 999, como en ("add", 7, 8).
takes-parity = Indique un número hasta 999, o hasta seis números para sumarlos antes, como en ("parity", 9).
takes-double = Indique un número de 1 a 499, como en ("double", 6).
takes-subtract = Indique un número hasta 999 y luego el que se resta, que no puede ser mayor, como en ("subtract", 9, 4).
takes-bond = Indique un total hasta 999 y luego una parte que no sea mayor, como en ("bond", 10, 7).
takes-story = Indique dos números de 1 en adelante, con el mayor primero para una resta o al final para una suma hasta 999, como en ("story", 3, 5).
takes-difference = Indique dos números hasta 999, como en ("difference", 9, 6).
takes-number-line = Indique un número y luego el final de la recta, que no puede ser menor y va de 3 a 1000, como en ("number-line", 7, 10).
takes-place-value = Indique las centenas, hasta 19 decenas y hasta 29 unidades, que en total den de 1 a 999, como en ("place-value", 0, 3, 14).
takes-half = Indique un número par de 2 a 200, como en ("half", 12).
takes-balance = Indique a, b y c para a + b = c + ?, donde a + b va de 1 a 100 y c no es mayor que esa suma, como en ("balance", 3, 4, 5).
takes-groups = Indique de 1 a 10 grupos y luego cuántos hay en cada uno, para un total de 1 a 150, como en ("groups", 3, 5).
