title = { $number }. { $title }
bad-number = No existe la lección { $given }. Las lecciones son los números enteros de { $low } a { $high }.
notes = Notas para adultos
open-picture = Abrir el dibujo
whole-class = Toda la clase

part-watch = Mira
part-try = Prueba
part-play = Juega
part-show = Demuestra

next = Siguiente
watch-again = Ver otra vez
talk = Habla con quien tienes al lado.
try = Ahora prueba tú.
show = ¡Demuestra lo que sabes! Ahora, cinco sin ayuda.

well-done = ¡Muy bien, { $name }!
    .said = ¡Muy bien!
worked-hard = ¡Te esforzaste mucho, { $name }!
    .said = ¡Te esforzaste mucho!
for-grown-ups = Para adultos
in-all = En toda la lección, { $right } de { $asked } bien a la primera.
finish = Terminar
