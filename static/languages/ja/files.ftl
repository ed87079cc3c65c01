file-empty = ファイルが空です。
file-too-many-kibibytes = 大きすぎます。上限は{ $most }KiBです。
file-too-many-mebibytes = 大きすぎます。上限は{ $most }MiBです。
file-not-text = { $line }行目がユニコードのテキストではありません。UTF-8で保存してください。
file-rich-text = リッチテキスト（RTF）で保存されています。プレーンテキストで保存し直してください。
file-binary = テキストではなく、画像など別の種類のファイルです。
file-newer = 新しい版のBeacon Tableで作られたものです。
file-more-faults = ほかに{ $count }件あります。
file-not-a-link = 共有リンクではありません。#/play/のあとにコードがありません。
file-damaged-link = リンクが途中で切れているか、壊れています。もう一度送ってもらい、全体をコピーしてください。

file-broken = JSONの{ $line }行目、{ $column }文字目に誤りがあります。{ $cause }。
file-ends-too-soon = ファイルが途中で終わっています
file-curly-quotes = 文字列は半角のまっすぐな二重引用符で囲んでください
file-backticks = マークダウンのバッククォートは消すか、単独の行に置いてください
file-wide-digit = 数には半角の0～9を使ってください
file-special-space = 全角スペースなどの特殊な空白です。半角スペースに置き換えてください
file-comment = JSONにコメントは書けません
file-other-text = JSONファイルは{ "{" }で始まるはずなので、これは別のテキストです
file-no-value = 値がないか、この括弧の前のカンマが余分です
file-no-comma = カンマか、対応する閉じ括弧がありません
file-no-colon = キーのあとにはコロンが必要です
file-bare-key = キーは二重引用符で囲んでください
file-text-after-end = 最後の括弧のあとに文字が続いています
file-bad-escape = バックスラッシュのあとが、JSONのエスケープになっていません
file-bad-number = 数の書き方がJSONの形式と違います
file-break-in-text = 引用符が足りないか、文字列に改行やタブが含まれています
file-bad-value = JSONの値ではありません。文字列なら二重引用符で囲んでください

file-in = { $place }：{ $cause }
file-place-top = 最上位
file-place-recipe = レシピ{ $number }
file-place-card = "cards"の{ $number }番目
file-place-event = イベント{ $number }

file-wrong-shape = { $wanted ->
        [object] { "{ }" }で囲んだキーと値
        [list] [ ]で囲んだリスト
       *[text] 引用符で囲んだ文字列
    }が必要ですが、{ $found ->
        [object] キーと値
        [list] リスト
        [text] 文字列
        [number] 数
       *[word] { $found }
    }になっています。
file-long-list = { $count }{ fault-things }ありますが、上限は10万{ fault-things }です。
file-too-many-keys = キーが多すぎます。上限は10万個です。
file-not-whole = { $typed }は整数ではありません。
file-half-escape = \uエスケープが、文字の半分しかありません。
file-no-such-format = { $latest ->
        [1] 1
        [2] 1か2
       *[other] 1から{ $latest }のいずれか
    }にしてください。
file-unknown-key = { $key }というキーはありません。いちばん近いのは{ $nearest }です。
file-repeated-key = キー{ $key }が重複しています。
file-missing-key = キー{ $key }が足りません。
file-turns-in-format-one = 形式1ではカードは変化できません。"format": 2なら可能です。
file-level-for-save = セーブデータではなくステージです。エディタで開いてください。
