wrote = Se guardó { $path }

quoted = "{ $name }"
namesakes = Se trata de { $child }. Para alguien más con ese nombre, pida { $others }.
class-heading = { $room }, bien a la primera:
needs-help = Dificultad reciente: { $skills }
child-heading = { $child }, bien a la primera: { $score }
level = nivel { $level }
next = Siguiente: { $step }

would-add =
    { $count ->
        [one] Se agregaría { $count } respuesta;
       *[other] Se agregarían { $count } respuestas;
    } { $there ->
        [one] { $there } ya está.
       *[other] { $there } ya están.
    }
change-a-line = Para cambiar una línea, use --who.
confirm-spelling = No se importó nada, porque ese archivo no se guardó como Unicode y estos nombres podrían leerse mal: { $names }. Si están bien escritos, agregue --encoding cp1252. Si no, guarde el archivo como «CSV UTF-8» o indique su codificación, como en --encoding cp1250.

misused = { $problem }. Consulte «{ $command } --help».
file-unusable = No se puede usar { $file }: { $cause }. Revise la ruta y que haya espacio en el disco.
some-file-unusable = No se puede usar un archivo: { $cause }. Revise la ruta y que haya espacio en el disco.
not-a-spreadsheet = «{ $file }» debe terminar en .csv o .xlsx.
not-a-pdf = «{ $file }» debe terminar en .pdf. Para indicar de quién es la hoja, use --name.
is-the-records = Ese es el propio archivo de registros. Elija otro nombre.
no-folder = No existe la carpeta { $folder }. Créela o elija otra.
