title = ¿Para quién es?
change = Elegir un grupo o unos pocos niños
group = Grupo
few = O marque a los niños que quiera
these = Estos niños
some =
    { $count ->
        [one] { $count } niño de { $name }
       *[other] { $count } niños de { $name }
    }

no-group = { $room } no tiene ningún grupo llamado "{ $name }".
no-child = En { $room } no hay nadie que se llame "{ $name }".
empty-group = El grupo { $name } no tiene niños.
how = Fórmelo en «Grupos y tareas» o indique una lista de nombres de niños.
not-names = only= admite el nombre de un grupo o una lista de nombres de niños, no { $given }.
needs-a-class = only= elige niños de una clase, así que indique también la clase.
