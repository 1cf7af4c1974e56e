title = La balanza

ask = ¿{ $a } más { $middle } es igual a { $b } más cuánto?
ask-level = Añade fichas hasta igualar los dos lados.
hint = Añade fichas hasta equilibrarla.
hint-already = Mira la balanza. ¿Le falta algo?
hint-jumps = Un lado suma { $side }. ¿Cuánto le falta al { $b }?
worked = { $b } y { $answer } son { $side }. Toca el { $answer }.
right = ¡Sí! En cada lado hay { $side }.
idea = Los dos lados valen lo mismo. { $a } más { $middle } es igual a { $b } más { $answer }.
slip-total = Eso es todo un lado.
slip-adds-all = No juntes los dos lados.

treasure = Aro
treasure-gold = Aro dorado
earned = ¡{ $name }, ganaste el aro! Mira cómo te queda.
    .said = ¡Ganaste el aro! Mira cómo te queda.
earned-gold = ¡{ $name }, ganaste el aro dorado! Mira cómo te queda.
    .said = ¡Ganaste el aro dorado! Mira cómo te queda.

advice = Lea el signo igual como «es lo mismo que» y escriba las sumas en los dos sentidos, por ejemplo 5 = 3 + 2.
habit-total = { $name } posiblemente entiende el signo igual como «ahora viene el resultado».
group-total = La balanza: posiblemente entiende el signo igual como «ahora viene el resultado»
remedy-total = Ponga cada lado en un plato y pregunte qué falta para que tengan lo mismo.
habit-adds-all = { $name } posiblemente suma los números de ambos lados del signo igual.
group-adds-all = La balanza: posiblemente suma los números de ambos lados del signo igual
remedy-adds-all = Ponga un lápiz entre los dos lados y calcule cada uno por separado.
