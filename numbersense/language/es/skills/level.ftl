dots = hasta { $top }, con puntos
both = hasta { $top }, con puntos y números
numerals = hasta { $top }, con números
