about = Un tutor de sentido numérico para niños de 5 a 8 años. Sin comando, abre la aplicación.
commands = comandos

any-command = COMANDO
any-name = NOMBRE
any-choice = N=OPCIÓN
any-class = CLASE
any-address = DIRECCIÓN
any-folder = CARPETA
any-date = AAAA-MM-DD

lab = copia las lecciones a su carpeta y las abre en JupyterLab
site = escribir la aplicación como archivos estáticos, para cualquier servidor web
report = el progreso de un niño o de una clase
roster = listas de clase
roster-import = agrega a los niños de un archivo de texto o una hoja de cálculo
roster-list = los niños de una clase
export = las respuestas de un niño, de una clase o de todos, en .csv o .xlsx
one-child = solo las respuestas de este niño
one-class = solo las respuestas de esta clase
import = incorpora una exportación; ninguna respuesta se agrega dos veces
backup = copia todos los registros a un archivo
restore = reemplaza los registros con una copia de seguridad
print = fichas, tableros, plantillas e informes, en PDF

share = también comparte esta clase con tabletas, o sin clase, la familia
share-on = la dirección de esta computadora para las tabletas, con un puerto si hace falta: 192.168.1.20:8600
no-browser = solo muestra la dirección
folder = dónde se guardan sus lecciones
pyodide = una carpeta que contiene Pyodide, en lugar de descargarlo con npm
dates = para fechas como 03/04/2026
preview = muestra qué iría a cada niño, sin agregar nada
pdf = el PDF que se va a crear
whose = una clase, para una hoja de registro o un trimestre; un niño o una clase, para un informe, una ficha, un librito, una tarjeta de bolsillo o los tableros
skill = una misma habilidad para todas las fichas: { $skills }
paper = a4 (predeterminado) o letter
language = el idioma; por ejemplo, en para inglés
own-language = su idioma a partir de ahora; por ejemplo, en para inglés
