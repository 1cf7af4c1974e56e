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
show-me = A ver
watch-again = Ver otra vez
talk = Habla con quien tienes al lado.
try = Ahora prueba tú.
done-it = ¡Lo has conseguido!
show = ¡Demuestra lo que sabes! Ahora, cinco sin ayuda.

well-done = ¡Muy bien, { $name }!
    .said = ¡Muy bien!
worked-hard = ¡Te esforzaste mucho, { $name }!
    .said = ¡Te esforzaste mucho!
for-grown-ups = Para adultos
in-all = Sin la pista a la vista, { $right } de { $asked } bien a la primera.
finish = Terminar

this-not-met = La lección { $number } no es el próximo paso.
this-tried = La lección { $number } le costó la última vez.
this-done = Ya hizo la lección { $number }.
this-known = Sus respuestas muestran que ya sabe la lección { $number }.
this-likely = La lección { $number } puede resultarle muy fácil.
another-instead = Ahora sigue otra lección: «{ $step }».
instead = Ahora sigue { $step }.
why-today = Parte de lo que ya sabe hacer y avanza desde ahí.
go-instead = Ir a ese paso
left-another = Quedó otra lección sin terminar: «{ $lesson }».
go-back = Volver a ella
away-from-its-notebook = Adulto: el texto de este cuaderno no trata de «{ $lesson }». Para eso, elija «Notas para adultos» o abra { $file }.
