coach-coach = コーチ
coach-hide = 隠す
coach-ask-for-move = もう一度「ヒント」で次の一手。
coach-ask-for-fault = もう一度「ヒント」で問題の箇所へ。
coach-ask-for-offer = もう一度「ヒント」で、おまかせできます。
coach-offer = 代わりにやりましょうか。
coach-play-move = おまかせする
coach-wait = 次は、1刻待ちましょう。
coach-next-play = 次は、計画を実行します。
coach-back-to-opening = 最初に戻る
coach-show-turning-point = 分かれ目を見る
coach-rewind-to-it = その直前へ巻き戻す
coach-looking-back = 振り返り中…
coach-compare = 最短と比べる
coach-compare-spoiler = 最短と比べる（ネタバレ）
coach-your-run = 自分のプレイ
coach-par-schedule = 最短の手順
coach-show-par = 最短の手順を見る
coach-watch-par = 場で見学する

coach-finding-par = 計算中…
coach-par = 最短{ $par }刻
coach-no-par = クリア不能
coach-par-unknown = 最短不明

coach-about-finding-par = まだ最短を解析しています。
coach-about-par = 最短とは、クリアできるいちばん早い刻のことで、ここでは第{ $par }刻です。その手順はネタバレなので、見たあとの記録更新は「ヒントあり」になります。
coach-about-no-par = このステージはクリアできないため、最短もありません。
coach-about-par-unknown = このステージは難しくて解析しきれず、最短がわかりません。

coach-thinking = 考え中…
coach-par-in-reach = 最短の第{ $tick }刻に、まだ間に合います。
coach-par-gone = 最短は逃しましたが、第{ $tick }刻ならクリアできます。
coach-win-in-reach = まだ第{ $tick }刻にクリアできます。
coach-impossible = このステージはクリアできません。
coach-out-of-reach = ここからはクリアできません。
coach-too-hard = この局面は難しくて、解析しきれません。

coach-prize-par = 最短の第{ $tick }刻
coach-prize-best = 今できる最善の第{ $tick }刻
coach-plan-reaches = この計画で{ $prize }に間に合います。
coach-plan-can-reach = この計画のまま、{ $prize }を狙えます。
coach-plan-never-wins = この計画ではクリアが見えませんが、{ $prize }はまだ狙えます。
coach-plan-has-idle-job = 始まらない作業がありますが、{ $prize }はまだ狙えます。
coach-plan-is-slow = この計画は早くて第{ $tick }刻ですが、{ $prize }はまだ狙えます。
coach-keep-none = 問題は出だしにあります。
coach-keep = { $jobs ->
        [1] 最初の作業は合っています。
       *[other] { $jobs }番目の作業までは合っています。
    }

coach-flaw-takes = 「{ $job }」が、「{ $recipe }」に必要な{ $card }を取っています。
coach-flaw-delays = 「{ $job }」が、肝心の「{ $recipe }」を遅らせています。
coach-flaw-late = 「{ $job }」の開始が遅すぎます。
coach-flaw-soon = 「{ $job }」の開始が早すぎます。
coach-flaw-copy = 「{ $job }」に使う{ $card }が違います。
coach-flaw-needless = 「{ $job }」は、そこでは役立ちません。

coach-next-start = 次は、{ $cards }で「{ $recipe }」を開始。
coach-copy = { $card }（残り{ ticks }）
coach-next-add = 次は「{ $recipe }」の＋を押します。
coach-place = 第{ $tick }刻
coach-place-in-lane = 作業台{ $number }の第{ $tick }刻
coach-next-put = 次は「{ $recipe }」の＋を{ $place }へドラッグ。
coach-next-shift = 次は「{ $job }」を{ $place }へドラッグ。
coach-next-remove = 次は「{ $job }」を外します。
coach-next-choose = 次は「{ $job }」に残り{ ticks }の{ $card }を使います。

coach-turning-point-unknown = このステージは難しくて解析しきれず、分かれ目がわかりません。
coach-misstep-started = 第{ $tick }刻に「{ $recipe }」を始めました。
coach-misstep-nothing = 何も始めずに第{ $tick }刻が過ぎました。
coach-misstep-idle = 作業台が空いたまま第{ $tick }刻が過ぎました。
coach-gave-up-par = そこで最短を逃しました。
coach-gave-up-win = そこでクリアを逃しました。
