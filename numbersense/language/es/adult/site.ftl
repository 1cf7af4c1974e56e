loading = Preparando los juegos…
first-time = La primera vez se descargan unos 8 MB.
not-fetched = Adulto: no se pudo descargar Number Sense. Revise la conexión a internet e inténtelo de nuevo.
stopped = Adulto: Number Sense se detuvo. Lo guardado está a salvo. Inténtelo de nuevo y, si vuelve a detenerse, actualice este navegador.
not-served = Esta página necesita un servidor web y no se puede abrir como archivo. En su carpeta, ejecute «python3 -m http.server» y abra la dirección que indique.
slow = Esto está tardando. Si no pasa nada, vuelva a cargar la página: lo guardado está a salvo.

kept-here = Adulto: los registros quedan en este navegador, que puede borrarlos.
overdue = Adulto: el navegador puede borrar los registros, y algunos no tienen copia.
back-up = Guardar una copia
have-a-backup = Restaurar una copia
kept-title = Guardados en este navegador
about-keeping = Los registros no se envían a ningún lugar, así que solo existen aquí. Se pierden si borra los datos del navegador o cierra una ventana privada. Guarde una copia cada semana.
promised = Este navegador aceptó no borrarlos por su cuenta.
not-promised = Este navegador también puede borrarlos por su cuenta si le falta espacio. Es menos probable si instala Number Sense, en la pantalla de inicio o como aplicación.
no-backup = Aún no se ha guardado ninguna copia desde aquí.
last-backup = La última copia es del { DAY($day, pattern: "d MMM y") }.
ask-restore = ¿Reemplazar todos los registros de aquí con esta copia? Después podrá guardar los actuales desde esta página: se conservan los últimos { $most } reemplazados.
set-aside = Los registros reemplazados el { DAY($day, pattern: "d MMM y") }, { $time }

safari-clears = Adulto: Safari borra los registros tras una semana sin visitas.
keep-them = Conservarlos
app-is-empty = Adulto: si jugaron en Safari, traiga aquí sus registros.
install-title = { $device ->
    [mac] Agregue Number Sense al Dock
   *[other] Agregue Number Sense a la pantalla de inicio
  }
install-why = Safari borra el progreso tras una semana sin visitas. Si se abre desde su propio icono, Number Sense lo conserva.
install-back-up = El icono empieza sin registros, así que primero guarde una copia de los de aquí.
install-share = { $device ->
    [mac] En la barra de Safari, haga clic en Compartir.
   *[other] Toque Compartir. Si no lo ve, toque primero •••.
  }
install-add = { $device ->
    [mac] Elija «Agregar al Dock» y luego «Agregar». Requiere macOS 14; en una Mac anterior, use otro navegador.
   *[other] Baje hasta «Agregar a Inicio», tóquelo y luego toque «Agregar».
  }
install-open = Abra Number Sense desde su nuevo icono, ahora y siempre.
install-restore = Allí, pulse «Restaurar una copia» y elija el archivo que guardó.
install-later = Jugar en Safari por ahora

full = Adulto: el navegador no tiene espacio y las respuestas nuevas no se guardan. No cierre esta página; libere espacio o guarde una copia (Progreso y luego Registros).
refused = Adulto: el navegador no permite guardar las respuestas nuevas. Permita los datos de este sitio o guarde una copia antes de salir (Progreso y luego Registros).
parted = Adulto: esta pestaña no pudo guardar y otra guardó después. Exporte las respuestas de esta (Progreso, luego Registros, con «Todos» en «De quién»), vuelva a cargarla e impórtelas.
damaged = Los registros de este navegador están dañados ({ $cause }). Se dejaron tal como estaban. Para restaurar una copia de seguridad, abra Progreso y luego Registros.
newer = { $file } viene de una versión de Number Sense más reciente que la de este sitio y no se modificó. Pida a quien administra el sitio que lo actualice.

needs-connection = Esto necesita internet la primera vez que se usa. Conéctese e inténtelo de nuevo.
no-workbook-reader = Este sitio no puede abrir archivos .xlsx, .xls ni .ods. Guárdelo como .csv y elija ese archivo.
photo-unreadable = Este navegador no puede abrir esa imagen. Guárdela como JPEG o PNG y elija ese archivo.
backup-too-large = Ese archivo ocupa más de 1 GB, más de lo que cabe en un navegador. Restáurelo en una copia instalada de Number Sense.
making-the-demo = Creando una clase de ejemplo…
about-your-language = Para sus páginas e informes, y para el proyector.
