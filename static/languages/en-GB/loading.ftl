# The page shows these before it has Fluent, so each is one line of plain text, with no { }.

# The language's own name for itself.
language-name = English

loading-name = Beacon Table
loading-about = Stack the cards, start a recipe, and make a light before the deadline.
loading-table = Loading the table…
loading-needs-javascript = This game needs JavaScript. Turn it on for this page, then reload.
loading-needs-webassembly = This game needs WebAssembly, which this browser lacks or has turned off.
loading-failed = The game could not be loaded. Check your connection, and that it is served from a web address.
loading-crashed = Something went wrong, and the game has stopped. What was saved is safe.
loading-reload = Reload
loading-back = Back to the levels
