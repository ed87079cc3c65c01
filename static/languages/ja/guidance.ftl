guidance-dismiss = 了解

guidance-drag = 「{ $recipe }」に使う{ $cards }を、タップかドラッグで作業台へ。
guidance-take-back = 「{ $recipe }」に{ $cards }は使いません。タップで場に戻せます。
guidance-start = 「{ $recipe }」がそろいました。「開始」を押しましょう。
guidance-tick = 「進める」で時間が1刻たちます。「{ $recipe }」はあと{ $ticks }刻。
guidance-stuck = 始められるレシピがありません。「取消」で1手戻れます。
guidance-won = 明かりがともりました。ルールはこれだけです。
guidance-missed = 大丈夫。「取消」を押すか、予定表で前の刻を選びましょう。

guidance-plus = レシピの＋で計画します。丸いカードは戻り、四角いカードはなくなります。
guidance-plus-again = 場は、計画した第{ $tick }刻の様子です。残りも＋で計画しましょう。
guidance-wins = これで第{ $tick }刻にクリア。
guidance-par = 最短のクリアは第{ $par }刻。
guidance-other-lane = 最初のバーを別の段へドラッグ。
guidance-bars = 場は計画どおりに動きます。作業を足し、バーをドラッグで動かしましょう。
guidance-until-it-wins = 作業を足したり動かしたりして、クリアが見えたら「実行」。
guidance-play = 計画ができたら「実行」。最短とは、いちばん早いクリアのことです。
guidance-play-par = これが最短です。「実行」を押しましょう。
guidance-play-or-drag = これが最短です。バーをドラッグして別の案を試すか、「実行」を押しましょう。
