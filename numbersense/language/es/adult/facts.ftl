title = Operaciones hasta 20
known = Sabidas ({ $count })
worked-out = Calculadas ({ $count })
not-yet = Todavía no ({ $count })
unasked = Sin preguntar ({ $count })
how = Cuenta la última vez que se preguntó cada una: «sabida» si salió en unos cuatro segundos o menos, «calculada» si tardó más y «todavía no» si falló. También cuentan dobles, mitades y partes de un número. El tutor omite lo demasiado fácil o difícil. Los niños nunca ven el tiempo, y tardar nunca es un error.

list-known = Sabidas: { $facts }.
list-worked-out = Calculadas: { $facts }.
list-not-yet = Todavía no: { $facts }.
