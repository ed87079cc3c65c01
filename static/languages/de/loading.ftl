language-name = Deutsch

loading-name = Beacon Table
loading-about = Staple Karten, starte ein Rezept und mach Licht, bevor die Frist abläuft.
loading-table = Der Tisch wird gedeckt …
loading-needs-javascript = Das Spiel braucht JavaScript. Schalte es für diese Seite ein und lade neu.
loading-needs-webassembly = Das Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist abgeschaltet.
loading-failed = Das Spiel ließ sich nicht laden. Prüf deine Verbindung und ob es über eine Webadresse geöffnet wurde.
loading-crashed = Etwas ist schiefgegangen, und das Spiel steht. Was gespeichert war, ist sicher.
loading-reload = Neu laden
loading-back = Zu den Rätseln
