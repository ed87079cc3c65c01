judgement-judging = パズルを判定中…
judgement-good = 長所：
judgement-weak = 短所：
judgement-suggest = ひねりを提案
judgement-pin = 最短に必ず使うレシピを指定
judgement-no-pin = なし
judgement-stop = 中止
judgement-searching = 小さな変更を試しています…

judgement-obvious-is-par = 長い工程から始める素直な計画で、もう最短になります。
judgement-obvious-is-late = 長い工程から始める素直な計画は、最短に届かず第{ $tick }刻のクリアです。
judgement-obvious-fails = 長い工程から始める素直な計画では、最短どころかクリアもできません。
judgement-obvious-unknown = 工程が多すぎて、素直な計画をたどれません。

judgement-luck-endless = ここでは運を測れません。何も消費しないレシピ（{ $recipes }）を、でたらめにいつまでも繰り返せるからです。
judgement-luck-unknown = でたらめな手順が多すぎて、数えきれません。
judgement-luck-never = でたらめに始めても、最短にはなりません。
judgement-luck-always = でたらめに始めても、ほぼ毎回最短になります。
judgement-luck = でたらめに始めて最短になるのは、100回中多くて{ $times }回です。

judgement-needless-pin = 指定した「{ $recipe }」がなくても最短になります。
judgement-part-recipe = レシピ「{ $recipe }」
judgement-part-card = { $card }1枚
judgement-spare = { $count ->
        [1] { $parts }
       *[other] { $parts }のどれか1つ
    }がなくても最短になります。
judgement-lures = { $count ->
        [1] { $parts }は
       *[other] { $parts }は、1つずつなら
    }なくても最短になりますが、素直な計画を誘うおとりになっています。
judgement-parts-unknown = 最短にすべての要素が必要かどうかは、解析しきれませんでした。
judgement-all-needed = 最短には、すべてのレシピとカードが必要です。

judgement-deadline-is-par = 期限が最短と同じで、惜しいクリアの余地がありません。
judgement-deadline-is-early = 素直な計画がクリアする前に、期限が来ます。
judgement-deadline-is-loose = 期限が最短の{ ticks }あとで、ほとんど意味がありません。
judgement-deadline-is-fair = 期限までに、惜しいクリアの余地が{ ticks }あります。
judgement-set-deadline = 期限を第{ $tick }刻にする
judgement-later-win = 期限を延ばせば、第{ $tick }刻にクリアできます。

judgement-stopped = 中止しました。ひねりはまだ見つかっていません。
judgement-no-twist-for-pin = 指定のレシピが最短に必要になるひねりは、見つかりませんでした。
judgement-no-twist = ひねりは見つかりませんでした。レシピ帳からもう1つ選んで試しましょう。
judgement-twists = ひねりが{ $twists }件見つかりました。
judgement-use-twist = ひねり{ $number }を使う
judgement-twist-result = 最短{ $par }刻、素直な計画{ "\u2060" }{ $obvious }刻、期限{ "\u2060" }{ $deadline }刻。

judgement-workstations = 作業台を{ $count }台にします
judgement-add-card = 場に{ $card }を1枚加えます
judgement-remove-card = 場から{ $card }を1枚外します
judgement-add-recipe = レシピ「{ $recipe }」を加えます
judgement-add-goal = 目標に{ $card }を1枚加えます
judgement-add-recipe-and-goal = レシピ「{ $recipe }」を加え、できる{ $card }を目標に入れます
judgement-remove-goal = 目標から{ $card }を1枚外します
judgement-ticks = 「{ $recipe }」を{ ticks }にします
judgement-lasts = { $card }の寿命を{ ticks }にします
judgement-with-cards = { $change }。場には{ $cards }も置きます。
