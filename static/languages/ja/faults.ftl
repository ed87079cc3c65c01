faults-brief = 前書き
faults-hint = 手がかり
faults-insight = 解説
faults-go-to = 「{ $field }」へ移動
faults-needs-a-card = 「{ $field }」にはカードが1枚以上必要です。
faults-needs-a-recipe = ステージにはレシピが1つ以上必要です。
faults-is-empty = 「{ $field }」が空です。
faults-has-too-many = 「{ $field }」は{ $found }{ fault-things }ありますが、上限は{ $most }{ fault-things }です。
faults-needs-a-number = 「{ $field }」は1から{ $most }までの整数にしてください。
faults-has-no-such-card = { $card }というカードはありません。その詳細は次の編集で消えます。
faults-described-twice = ファイルに{ $card }の記述が2つあります。次の編集で、最初のものだけが残ります。
faults-needs-a-lifetime = 「{ $field }」には、いつ変わるかを決める「{ editor-lifetime }」が必要です。
faults-needs-a-stack = 「{ editor-releases }」と「{ editor-consumes }」は合わせて1～{ $most }枚にしてください。今は{ $found }枚です。

# A counter word, which follows its number.
fault-things = { $things ->
        [characters] 文字
        [cards] 枚
        [recipes] 個
        [events] 件
       *[entries] 項目
    }
fault-empty = 空ですが、1～{ $most }{ fault-things }必要です。
fault-too-many = { $found }{ fault-things }ありますが、上限は{ $most }{ fault-things }です。
fault-no-number = 1から{ $most }までの整数にしてください。
fault-wrong-number = { $typed }ではなく、1から{ $most }までの整数にしてください。
fault-empty-name = 空の名前があります。1～{ $most }文字必要です。
fault-long-name = 名前{ $name }は{ $found }文字ありますが、上限は{ $most }文字です。
fault-control-in-name = 名前{ $name }に制御文字が含まれています。
fault-too-many-names = 1つのステージで使えるカードは{ $most }種類までです。
fault-unsupplied = { $card }は場になく、生成するレシピもありません。
fault-unsupplied-by-turning = { $card }は場になく、生成するレシピも、それに変わるカードもありません。
fault-unused = { $card }はステージのどこにも使われていません。
fault-nearest = いちばん近い名前は{ $nearest }です。
fault-second-entry = { $card }はすでに{ $number }番目の項目にあります。
fault-turns-without-lifetime = { $card }には、いつ変わるかを決める"lasts"が必要です。
fault-becomes-itself = { $card }を同じカードに変えることはできません。
fault-stack-size = 消費と返却は合わせて1～{ $most }枚にしてください。今は{ $found }枚です。
fault-consumed-and-released = { $card }を消費と返却の両方には入れられません。
fault-fleeting-released = { $card }には寿命があるため、返却できません。"format": 2なら可能です。
fault-same-name = { $earlier }（レシピ{ $number }）と{ $later }は、名前が同じです。
fault-same-stack = { $earlier }（レシピ{ $number }）と{ $later }は、組み合わせが同じです。
fault-goal-is-met = 最初の場で、すでに目標がそろっています。
