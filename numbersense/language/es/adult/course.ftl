title = Lecciones
title-for = Lecciones para { $name }
for = Para
ages = De { $low } a { $high } años
do-next = ★ Ahora toca esta
order = Las lecciones están en el orden en que se enseñan. El número de cada una solo sirve para nombrarla.

tried = Intentada
done = ✓ Hecha
known = ✓ Ya la sabe
likely = Quizá muy fácil
taught = ✓ Enseñada
