wishes-make = 願いごとをする

wishes-change = 願いを{ "\u200B" }変える
wishes-see-all = 願いごとを見る
wishes-next = 次の願いごと
wishes-see-star = 星を見る
wishes-leave = ステージに戻る
wishes-par-plan = 自分の最短の計画
wishes-chosen = 選択中
wishes-granted = かなった
wishes-how = かなうのはひとつだけで、計画の練り直しも必要です。願いごとはいつでも変えられ、場はそれぞれ別に残ります。
wishes-is-right = この願いごとなら最短を縮められます。
wishes-no-help = この願いごとでは最短を縮められません。
wishes-ask-for-wish = もう一度「ヒント」で正解がわかります。
wishes-too-late = 願いごとは正解ですが、ここからでは間に合いません。
wishes-came-true = 願いがかないました
wishes-par-stands = 最短は縮まらず

wishes-invitation = 最短の{ $par }刻は、もう縮まりません。でも、何かひとつ違っていたら？
wishes-label = 願いごと：{ $wish }
wishes-right = 最短を縮める願いごとは、「{ $wish }」です。
wishes-question = これで{ $par }刻を切れるでしょうか？
wishes-to-beat = { $par }刻を切る

wishes-another = { $card }をもう1枚
wishes-another-detail = 最初の枚数が{ $usual }枚から{ $wished }枚に。
wishes-ready = 最初から{ $card }を
wishes-ready-detail = 始めたときから場にあります。
wishes-quicker = { $recipe }をもっと速く
wishes-quicker-detail = かかる時間が{ $usual }刻から{ ticks }に。
wishes-workstation = 作業台をもう1台
wishes-workstation-detail = { $usual }台から{ $wished }台に。
wishes-longer = { $card }の寿命を1刻長く
wishes-shorter = { $card }の寿命を1刻短く
wishes-lasts-detail = 寿命が{ $usual }刻から{ ticks }に。
wishes-becomes-detail = { $usual }刻ではなく{ ticks }で{ $card }に変わります。

wishes-star = 第{ $tick }刻に{ $goal }を達成。最短の{ $par }刻を切り、この明かりの上に星が昇ります。
wishes-too-slow = 第{ $tick }刻にクリア。星には第{ $needed }刻までのクリアが必要です。
