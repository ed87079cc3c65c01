campaign-coast = 海岸
campaign-next-level = 次のステージ
campaign-next-summit = 次の頂
campaign-to-coast = 海岸へ戻る
campaign-skip = スキップ
campaign-play-on = 続ける
campaign-play-daily = 日替わりで遊ぶ
campaign-make-level = ステージを作る
campaign-summit = 頂
campaign-summit-preface = 頂のステージです。

campaign-summit-mark = 頂
campaign-next = 次
campaign-lesson = 手ほどき
campaign-half-played = 途中

campaign-tally = 明かり{ $all }個中{ $lit }個が点灯、うち最短{ $at_par }個。好きな順で遊べます。
campaign-mastery = 頂は{ $all_summits }か所中{ $summits }か所、星は{ $all_stars }個中{ $stars }個です。

campaign-best-par = 最短{ $tick }刻
campaign-best-tick = 第{ $tick }刻
campaign-best-hinted = ヒント

campaign-a-summit = 頂
campaign-won = 第{ $tick }刻にクリア
campaign-won-at-par = 最短の第{ $tick }刻にクリア
campaign-with-a-hint = ヒントあり
campaign-not-won = 未クリア
campaign-make-wish-in = 「{ $title }」で願いごとをする
campaign-wish-came-true-in = 「{ $title }」の願いがかないました

campaign-all-at-par = すべて最短。文句なしの出来です。
campaign-some-late = 最短でともせば、もっと輝く明かりもあります。

act-dusk-to-midnight = 夕暮れから真夜中へ
act-midnight-to-dawn = 真夜中から夜明けへ
chapter-garden-paths = 庭の小道
    .idea = 道を選び、残りものも生かす
chapter-working-together = 力を合わせて
    .idea = いくつもの作業台が同時に動く
chapter-busy-hands = 手がふさがって
    .idea = 人も道具も、一度にひと仕事
chapter-fleeting-things = はかないもの
    .idea = 消えるカード、待つべき作業
chapter-harbour-lights = 港の明かり
    .idea = これまでの知恵をひとつに
chapter-the-night-garden = 夜の庭
    .idea = 別のものに変わるカード
chapter-keeping-watch = 寝ずの番
    .idea = 作業中は寿命が減らない
chapter-time-and-tide = 時と潮
    .idea = 船も潮も、また巡ってくる
chapter-daybreak = 夜明け
    .idea = 明かりが船を呼び戻す

ending-1 = 海岸じゅうに明かりが
    .story = 小さな家の窓から灯台まで、明かりが残らずともり、最後の船も港に帰ってきました。庭師と職人と子どもは堤防に腰かけて、今だけは何も始めずに、一刻が過ぎるのを眺めています。
    .picture = 暗い海岸に明かりがひとつずつともり、最後に灯台が光を投げかけます。
    .see = 輝く海岸を見る
    .see-again = 輝く海岸をもう一度見る
ending-2 = 日が昇りました
    .story = 守りとおした明かりのそばを、朝の潮に乗って船が帰ってきます。子どもは抱かれて寝床へ。つぼみは、誰に数えられることもなく開きます。やっと好きなだけ眠れる灯台守はといえば、すっかり目がさえています。
    .picture = 海岸に明かりがひとつずつともります。船が港に入り、日が昇ります。
    .see = 日の出を見る
    .see-again = 日の出をもう一度見る
ending-3 = もう願うことはなく
    .story = どの頂にも火が燃え、どの願いにも星がともりました。港じゅうの人が灯籠を空へ放ち、夜空までが一緒に輝きます。明かりを守ってくれて、ありがとう。
    .picture = 頂には火、明かりの上には星。灯籠がオーロラの中へ昇っていきます。
    .see = 空の灯籠を見る
    .see-again = 空の灯籠をもう一度見る
