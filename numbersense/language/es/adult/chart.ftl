reach = Evolución del alcance
about-reach = Cada línea es el número más grande con el que acierta unas cuatro de cada cinco veces. También varía por azar y mientras el tutor busca su nivel, así que solo se habla de avance cuando las respuestas dejan pocas dudas.
grown = Ha avanzado
not-sure = Aún no es seguro
not-clear = Sin avance claro

each-day = Bien a la primera, por día
each-week =
    { $weeks ->
        [one] Bien a la primera, por semana
       *[other] Bien a la primera, cada { $weeks } semanas
    }
note = Las preguntas se complican a medida que el niño mejora, para que acierte cuatro de cada cinco; por eso el avance se ve en el alcance, no aquí. Las barras claras se basan en menos de diez respuestas.
percent = { $percent }%
day = { DAY($day, pattern: "d MMM") }
between-bars = { "; " }
