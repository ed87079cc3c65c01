### Why a file or a link is refused.

file-empty = The file is empty.
file-too-many-kibibytes = It is too large: the limit is { $most } KiB.
file-too-many-mebibytes = It is too large: the limit is { $most } MiB.
file-not-text = Line { $line } is not Unicode text. Save the file as UTF-8.
file-rich-text = It was saved as rich text (RTF). Save it again as plain text.
file-binary = It is not text, but another kind of file, such as a picture.
file-newer = It was made by a newer version of Beacon Table.
file-more-faults = And { $count } more.
file-not-a-link = This is not a share link: it has no code after #/play/.
file-damaged-link = The link is cut short or damaged. Ask for it again, and copy all of it.

## Text that is not JSON.

file-broken = The JSON is broken at line { $line }, column { $column }: { $cause }.
file-ends-too-soon = the file ends too soon
file-curly-quotes = text needs straight double quotation marks
file-backticks = Markdown's backticks must be removed, or stand on lines of their own
file-wide-digit = a number needs the plain digits 0 to 9
file-special-space = this is a no-break or other special space, so type a plain one in its place
file-comment = JSON cannot hold comments
file-other-text = this is other text, since a JSON file would begin with { "{" }
file-no-value = a value is missing, or the comma before this bracket is one too many
file-no-comma = a comma or the right closing bracket is missing
file-no-colon = a colon must follow the key
file-bare-key = a key needs double quotation marks
file-text-after-end = there is more text after the last bracket
file-bad-escape = a backslash begins no escape that JSON knows
file-bad-number = this number is not written as JSON writes one
file-break-in-text = a quotation mark is missing, or the text holds a line break or a tab
file-bad-value = this is no JSON value, and text needs double quotation marks

## JSON of the wrong form. $place is one of the next four, or keys in quotation marks, or both.

file-in = In { $place }: { $cause }
file-place-top = the file
file-place-recipe = recipe { $number }
file-place-card = "cards" entry { $number }
file-place-event = event { $number }

file-wrong-shape = Expected { $wanted ->
        [object] keys and values in { "{ }" }
        [list] a list in [ ]
       *[text] text in quotation marks
    }, but found { $found ->
        [object] keys and values
        [list] a list
        [text] text
        [number] a number
       *[word] { $found }
    }.
file-long-list = There are { $count } { fault-things }, but the limit is 100,000.
file-too-many-keys = There are too many keys: the limit is 100,000.
file-not-whole = { $typed } is not a whole number.
file-half-escape = A \u escape is only half a character.
file-no-such-format = It must be { $latest ->
        [1] 1
        [2] 1 or 2
       *[other] from 1 to { $latest }
    }.
file-unknown-key = The key { $key } is unknown. The nearest is { $nearest }.
file-repeated-key = The key { $key } is repeated.
file-missing-key = The key { $key } is missing.
file-turns-in-format-one = In format 1 a card cannot turn. "format": 2 allows it.
file-level-for-save = This is a level, not a save. Open it in the editor.
