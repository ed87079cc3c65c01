sharing-share = Compartir
sharing-send = Enviar
sharing-copy = Copiar
sharing-send-picture = Enviar imagen
sharing-save-picture = Guardar imagen
sharing-picture-sent = Imagen enviada.
sharing-cancelled = No se envió nada.
sharing-not-sent = Este navegador no lo envió. Cópialo o guárdalo.
sharing-no-picture = No se pudo crear la imagen. Revisa tu conexión.
sharing-challenge = Desafío
sharing-your-best = Tu mejor victoria
sharing-their-run = Su partida
sharing-compare-runs = Comparar
sharing-show-theirs = Ver su partida

sharing-with-run = Desafiar con mi victoria del turno { $tick }
sharing-sent-with-challenge = Enviado, con el desafío.
sharing-sent = Enviado, sin desafío.
sharing-copied-with-challenge = Copiado al portapapeles. El enlace lleva el desafío.
sharing-copied = Copiado al portapapeles. El enlace no lleva desafío.
sharing-saved-as = Guardado como { $name }.

sharing-message = Beacon Table, { $subject }: { $story }.
sharing-tick = turno { $tick }
sharing-par = par
sharing-hints = { $hints ->
        [0] sin pistas
        [1] con una pista
       *[other] con { $hints } pistas
    }
sharing-won = Victoria { sharing-hints }.
sharing-picture = La costa y las luces de «{ $title }»: { $story }

sharing-match = Igualar turno{ "\u00A0" }{ $tick }
sharing-beat = Superar turno{ "\u00A0" }{ $tick }
sharing-checked = La partida del enlace se comprobó aquí. Gana en el turno { $tick }.
sharing-checked-par = La partida del enlace se comprobó aquí. Gana en el turno { $tick }, que es el par.
sharing-spoiler-quicker = Es más rápida que la tuya, así que verla cuenta como pista.
sharing-spoiler = Ojo: revela cómo ganar, así que verla cuenta como pista.
sharing-beaten = Superaste el desafío del turno { $tick }.
sharing-matched = Igualaste el desafío del turno { $tick }.
sharing-stands = El desafío del turno { $tick } sigue en pie.
sharing-refused = El desafío de este enlace no sirve. { $cause } El nivel está intacto.
sharing-run-damaged = Su partida está cortada o dañada.
sharing-run-too-large = Su partida es demasiado grande.
sharing-run-newer = Su partida es de una versión más nueva de Beacon Table.
sharing-run-does-not-win = Su partida no gana este nivel.
