ask = Esto es para adultos. Para continuar, escriba el resultado:
not-right = Ese no era el resultado, así que no se cambió nada. Pruebe con esta otra operación.
no-answer = No se cambió nada. Para continuar, un adulto debe escribir el resultado en la casilla.
