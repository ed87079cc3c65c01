### What is wrong with a level. A $card, $name or $nearest is in quotation marks already.

## In the editor, where $field is a field's label.

faults-brief = Brief
faults-hint = Nudge
faults-insight = Insight
faults-go-to = Go to { $field }
faults-needs-a-card = { $field } needs at least one card.
faults-needs-a-recipe = The level needs at least one recipe.
faults-is-empty = { $field } is empty.
faults-has-too-many = { $field } has { $found } { fault-things }, but the limit is { $most }.
faults-needs-a-number = { $field } must be a whole number from 1 to { $most }.
faults-has-no-such-card = The level has no card called { $card }. Your next edit drops its details.
faults-described-twice = The file described { $card } twice. Your next edit keeps the first.
faults-needs-a-lifetime = { $field } needs a { editor-lifetime }, to say when the card turns.
faults-needs-a-stack = { editor-releases } and { editor-consumes } need 1 to { $most } cards between them, not { $found }.

## In the editor, and in a file or link that is refused. "lasts" and "format" are a file's keys.

# What is counted, in the plural.
fault-things = { $things ->
        [characters] characters
        [cards] cards
        [recipes] recipes
        [events] events
       *[entries] entries
    }
fault-empty = It is empty, but needs 1 to { $most } { fault-things }.
fault-too-many = It has { $found } { fault-things }, but the limit is { $most }.
fault-no-number = It must be a whole number from 1 to { $most }.
fault-wrong-number = It must be a whole number from 1 to { $most }, not { $typed }.
fault-empty-name = A name is empty, but needs 1 to { $most } characters.
fault-long-name = The name { $name } has { $found } characters, but the limit is { $most }.
fault-control-in-name = The name { $name } holds a control character.
fault-too-many-names = A level has at most { $most } card names.
fault-unsupplied = { $card } is not on the table, and no recipe creates it.
fault-unsupplied-by-turning = { $card } is not on the table, no recipe creates it, and no card becomes it.
fault-unused = { $card } is never used by the level.
fault-nearest = The nearest name is { $nearest }.
fault-second-entry = { $card } already has entry { $number }.
fault-turns-without-lifetime = { $card } needs "lasts", to say when it turns.
fault-becomes-itself = { $card } cannot become itself.
fault-stack-size = It must consume or release 1 to { $most } cards in all, not { $found }.
fault-consumed-and-released = { $card } cannot be both consumed and released.
fault-fleeting-released = { $card } lasts a limited time, so it cannot be released. "format": 2 allows it.
fault-same-name = { $earlier } (recipe { $number }) and { $later } have the same name.
fault-same-stack = { $earlier } (recipe { $number }) and { $later } have the same stack.
fault-goal-is-met = The opening table already meets the goal.
