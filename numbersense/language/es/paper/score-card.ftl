title = Tabla de valores de Doble lío
note = Puedes repartir un dado, pero no sumar dos. Con un doble, tira otra vez; el mismo doble dos veces seguidas ataca a tu ejército.
nobody = Nadie
split = O repártelo: { $ways }
in-two = { $a } y { $b }
in-three = { $a }, { $b } y { $c }
between-ways = { "; " }
cross-off = ¿No tienes soldaditos? Tacha estos.   Nombre: ______________________
