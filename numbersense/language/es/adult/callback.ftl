failed = Su función { $name } se detuvo en «{ $line }» con { $problem }. El juego sigue y no se pierde ninguna respuesta.
not-a-function = on_answer espera una función, no { $given }. Escriba su nombre, sin paréntesis detrás.
