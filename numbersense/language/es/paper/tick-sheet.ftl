title = Hoja de registro
title-for = Hoja de registro: { $room }
note = Hoja ___. Marque solo los fallos, bajo el número que sale en pantalla, y páselos luego a «Anotar respuestas». Tras la pregunta { $last }, la pantalla sigue con la hoja 2, así que imprima varias.
