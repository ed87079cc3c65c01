### The header, the settings, the shortcuts and the pages with nothing to play.

shell-levels = Levels
shell-daily = Daily
shell-editor = Editor
shell-menu = Menu
shell-close = Close
shell-settings = Settings
shell-sound = Sound
shell-warn = Warn me as soon as a win is out of reach
shell-shortcuts = Keyboard shortcuts
shell-list-shortcuts = List the shortcuts
shell-back-to-levels = Back to the levels
shell-play-first-light = Play First Light
shell-bad-link = This link cannot be opened
shell-not-found = Page not found
shell-loading = Loading
shell-loading-page = This page is on its way…
shell-loading-panel = This is on its way…
shell-page-not-loaded = This page could not be loaded
shell-panel-not-loaded = This could not be loaded.
shell-load-again = Try again
shell-reload = Reload
shell-text-to-share = Text to share
shell-copied = Copied to the clipboard.
shell-copy-by-hand = The text is selected, for you to copy.
shell-update = Update now

shell-sound-is-on = Sound is on.
shell-sound-is-off = Sound is off.
shell-language = Language
shell-about-languages = The game was written in English. The other languages are an AI model's translations, which no native speaker has checked.
shell-language-not-loaded = { $language } could not be loaded. Check your connection, and choose it again.

shell-nothing-at = There is nothing at the address { $address }.
shell-load-advice = Check your connection, and try again. If that does not help, reload, since the game may have been updated. Your progress is safe.
shell-load-advice-unsaved = Check your connection, and try again. If that does not help, the game may have been updated. Export before you reload, since your progress is not being kept.
shell-update-is-ready = A new version is ready. Your run will be here after the update.
shell-update-is-ready-unsaved = A new version is ready. Export first, since your progress is not being kept.

## Shortcuts. The letters are the same in every language.

key-send = Send a card to the workstation, or back
    .keys = Enter
key-lay-out = Lay out that recipe
    .keys = 1 to 9
key-plan = Plan that recipe
    .keys = Shift+1 to 9
key-timeline = Go to the timeline
key-job = Move or remove the job that has the focus
    .keys = Arrows, Delete
key-playhead = Otherwise, move the playhead
    .keys = Left, Right
key-ends = On the playhead, go to now or the plan's end
    .keys = Home, End
key-undo = Undo
    .keys = Z or Ctrl+Z
key-redo = Redo
    .keys = Y or Ctrl+Shift+Z
key-workstation = Choose the next workstation
key-mute = Mute or unmute
key-list = This list
key-close = Close a panel, or let go of a card or job
    .keys = Escape
