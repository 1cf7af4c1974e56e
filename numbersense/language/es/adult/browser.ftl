too-old = Este navegador es demasiado antiguo para Number Sense. Adulto: actualícelo, o abra esta página en Safari 16.5, Chrome 112, Firefox 121 o una versión más reciente.
picture-file = personaje
