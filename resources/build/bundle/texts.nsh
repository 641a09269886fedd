# -*- coding: utf-8 -*-
# The installer's own sentences. NSIS brings those of its standard pages.

# The first is for a Windows in any other language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Catalan
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Text name english spanish catalan
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SPANISH} "${spanish}"
  LangString ${name} ${LANG_CATALAN} "${catalan}"
!macroend

!insertmacro Text Welcome \
  "Number, word and quiz games that show you how to think better." \
  "Juegos de números, palabras y preguntas que enseñan a pensar mejor." \
  "Jocs de nombres, paraules i preguntes que ensenyen a pensar millor."
!insertmacro Text DataKept \
  "Any players, records, questions and word lists that you have saved are kept." \
  "Los jugadores, récords, preguntas y listas de palabras que haya guardados se conservan." \
  "Els jugadors, rècords, preguntes i llistes de paraules que hi hagi desats es conserven."
!insertmacro Text Ready \
  "Ingenio is ready" \
  "Ingenio está listo" \
  "Ingenio està a punt"
!insertmacro Text WhereToFind \
  "Its icon is on the desktop and in the Start menu." \
  "Su icono está en el escritorio y en el menú Inicio." \
  "La icona és a l'escriptori i al menú Inici."
!insertmacro Text OpenNow \
  "Open Ingenio now" \
  "Abrir Ingenio ahora" \
  "Obre Ingenio ara"
!insertmacro Text WillBeRemoved \
  "Ingenio will be uninstalled." \
  "Se desinstalará Ingenio." \
  "Es desinstal·larà Ingenio."
!insertmacro Text Folder "Folder:" "Carpeta:" "Carpeta:"
!insertmacro Text Running \
  "Ingenio is open, perhaps in another user's session. Close it and try again. Games in progress are saved." \
  "Ingenio está abierto, quizá en la sesión de otra persona. Hay que cerrarlo y reintentar. Las partidas en curso quedan guardadas." \
  "Ingenio està obert, potser a la sessió d'una altra persona. Cal tancar-lo i tornar-ho a provar. Les partides en curs queden desades."
!insertmacro Text FolderTaken \
  "This folder holds another program, or a portable copy of Ingenio. Another folder is needed.$\n$\n$0" \
  "Esta carpeta contiene otro programa, o una copia portátil de Ingenio. Hace falta otra carpeta.$\n$\n$0" \
  "Aquesta carpeta conté un altre programa, o una còpia portàtil d'Ingenio. Cal una altra carpeta.$\n$\n$0"
!insertmacro Text CannotWrite \
  "This folder cannot be written to. It may take an administrator.$\n$\n$0" \
  "No se puede escribir en esta carpeta. Quizá hagan falta permisos de administrador.$\n$\n$0" \
  "No es pot escriure en aquesta carpeta. Potser calen permisos d'administrador.$\n$\n$0"
!insertmacro Text NeedsAdministrator \
  "To install for all users, run this as an administrator." \
  "La instalación para todos los usuarios debe ejecutarse como administrador." \
  "La instal·lació per a tots els usuaris s'ha d'executar com a administrador."
!insertmacro Text OldWindows \
  "Ingenio needs a 64-bit Windows 10, version 1809, or later." \
  "Ingenio necesita Windows 10 de 64 bits, versión 1809, o posterior." \
  "Ingenio necessita Windows 10 de 64 bits, versió 1809, o posterior."
