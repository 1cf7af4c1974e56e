no-files = No hay archivos .ftl en { $folder }. Revise la ruta de NUMBERSENSE_LANGUAGE_FOLDER.
not-a-tag = «{ $name }» no es un código de idioma. Use uno como nombre de la carpeta, por ejemplo es o pt-BR.
not-utf-8 = { $file } no está guardado en UTF-8. Guárdelo de nuevo con esa codificación.
unknown-file = { $file }: en inglés no hay un archivo con ese nombre, así que no se usa.
unreadable = { $file }, línea { $line }: no se puede leer este mensaje. Revise el = y las llaves.
unknown-message = { $file }, línea { $line }: en inglés no existe el mensaje «{ $id }», así que no se usa.
unknown-value = { $file }, línea { $line }: el mensaje en inglés no tiene ${ $name }. Revise cómo está escrito.
