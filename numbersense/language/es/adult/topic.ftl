kind-skill = Una habilidad
kind-standard = Un estándar
kind-facts = Ciertas operaciones
about-skill = A cada niño se le pregunta a su nivel.
about-standard = A cada niño se le pregunta a su nivel, sin ir más allá del estándar.
about-facts = A todos se les preguntan estas mismas operaciones, por turno. Escríbalas, márquelas o ambas cosas.
year = { $curriculum }: { $year }
other-years = Otros grados

standard = { $words } ({ $code })
and-more = { $facts } y { $count } más
to-count = Contar hasta { $reach } objetos
to-glance = Reconocer hasta { $reach } de un vistazo
to-compare = Comparar números hasta { $reach }
to-sequence = Contar hacia adelante y atrás hasta { $reach }
to-add = Sumar hasta { $reach }
to-parity = Distinguir pares e impares hasta { $reach }
to-double = Saber los dobles hasta { $reach }
to-subtract = Restar con números hasta { $reach }
to-bond = Hallar la parte que falta, hasta { $reach }
to-story = Resolver problemas hasta { $reach }
to-difference = Calcular cuántos más hay, hasta { $reach }
to-number-line = Ubicar números en la recta hasta { $reach }
to-place-value = Conocer el valor posicional hasta { $reach }
to-half = Hallar la mitad de pares hasta { $reach }
to-balance = Igualar los dos lados, hasta { $reach }
to-groups = Contar grupos iguales hasta { $reach }

type-facts = Operaciones, separadas por comas
example = 8 + 7, 13 - 5, doble de 6
use-facts = Usar estas operaciones
chosen = Selección actual
doubles = Dobles
near-doubles = Casi dobles
making-ten = Formar diez
adding-across-ten = Sumar pasando por diez
back-across-ten = Restar pasando por diez

typed-plus = más, mas
typed-minus = menos
typed-times = x, por, veces, grupos de, grupo de
typed-double = el doble de, doble de, doble, dos veces
typed-half = la mitad de, mitad de, mitad

cannot-read = «{ $fact }» no se entiende como una operación.
too-large = «{ $fact }» es demasiado grande: { $skill } llega hasta { $most }.
below-zero = El resultado de «{ $fact }» es menor que cero.
cannot-ask = «{ $fact }» no es una pregunta que puedan hacer los juegos.
other-answer = Revise «{ $fact }»: el resultado es { $answer }.
how-to-write = Escriba las operaciones así, separadas por comas: 8 + 7, 13 - 5, 7 + ? = 10, 3 x 5, doble de 6, mitad de 8.
no-facts = Escriba o marque al menos una operación.
too-many = Son { $count } operaciones. No pase de { $most }, para que cada una se repita lo suficiente.

one-at-a-time = Se llama a cada niño por turno para la siguiente operación de hoy.
