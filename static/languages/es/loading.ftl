language-name = Español

loading-name = Beacon Table
loading-about = Apila las cartas, inicia una receta y enciende una luz a tiempo.
loading-table = Poniendo la mesa…
loading-needs-javascript = Este juego necesita JavaScript. Actívalo para esta página y recarga.
loading-needs-webassembly = Este juego necesita WebAssembly, que este navegador no tiene o ha desactivado.
loading-failed = No se pudo cargar el juego. Revisa tu conexión y que lo abres desde una dirección web.
loading-crashed = Algo salió mal y el juego se detuvo. Lo guardado está a salvo.
loading-reload = Recargar
loading-back = Volver a los niveles
