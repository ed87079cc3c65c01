saving-heading = Tu progreso
saving-export = Exportar
saving-import = Importar
saving-erase = Borrar
saving-confirm-erase = Sí, borrarlo todo
saving-cancel-erase = Conservarlo
saving-dismiss = Cerrar

saving-export-title = Progreso de Beacon Table
saving-erase-question = ¿Borrar todas tus partidas, ensayos, victorias y rachas, tus niveles y tus ajustes? Cualquier otra copia del juego en este sitio los comparte y también los perderá. No se puede deshacer.
saving-not-erased = No se borró nada.
saving-unreadable = El navegador no pudo leerlo.
saving-may-be-evicted = Este navegador puede borrar tu progreso si tardas en volver. Con Exportar, en Ajustes, tendrás tu copia.

saving-is-kept = Tus partidas, victorias y niveles solo se guardan en este navegador. Lo que importes se les suma.
saving-is-not-kept = Este navegador no guarda tu progreso. Expórtalo antes de salir.
saving-erased = Se borró todo.
saving-partly-erased = El navegador no dejó borrarlo todo. Elimina los datos de este sitio en su configuración.
saving-downloaded = { $name } está en tus descargas.
saving-not-downloaded = El navegador rechazó la descarga.

saving-denied = Este navegador no deja guardar datos. Puedes jugar, pero al salir perderás tu progreso.
saving-full = Tu último progreso no se guardó: al navegador no le queda espacio. Expórtalo para conservarlo.
saving-damaged = Parte de tu progreso está dañada. Se apartó intacta y se cargó el resto.
saving-newer = Parte de tu progreso es de una versión más nueva. Se apartó intacta y se cargó el resto.
saving-level-changed = Este nivel cambió desde tu última partida y empieza de cero. Las victorias se conservan.

saving-offered = { $file } es un progreso guardado, no un nivel. Importar lo suma al tuyo.
saving-not-a-level = { $file } no se puede abrir como nivel. { $cause }
saving-not-imported = { $file } no se importó, y nada cambió. { $cause }
saving-merged = { $file } se sumó a tu progreso.
saving-partly-merged = Solo se guardó parte de { $file }, pues no queda espacio. Conserva el archivo.
saving-nothing-new = No traía resultados, partidas ni borradores nuevos.

saving-taken = Importaste: { $list }.
saving-results = { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
saving-drafts = { $count ->
        [one] { $count } borrador
       *[other] { $count } borradores
    }
saving-runs = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

saving-attempted = Tu mesa sigue igual, y hay más ensayos en: { $list }.
saving-tried = Los intentos del archivo también cuentan en: { $list }.
saving-in-wish = un deseo de «{ $title }»
saving-in-daily = el reto del { date-whole }
saving-in-nightly = el reto de la noche del { date-whole }
saving-in-link = un nivel de un enlace
saving-more = { $count } más

saving-copied = Difiere de tu borrador y se guarda a su lado: { $list }.

saving-set-aside = No se pudo leer y se apartó intacto: { $list }.
saving-no-such-record = { $key } (ese registro no existe)
saving-missing-field = { $key } (le falta el campo { $field })
saving-unknown-field = { $key } (tiene un campo desconocido, { $field })
saving-wrong-field = { $key } ({ $field } tiene un valor de otro tipo)
saving-wrong-record = { $key } (no tiene forma de registro)
