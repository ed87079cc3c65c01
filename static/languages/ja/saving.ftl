saving-heading = セーブデータ
saving-export = 書き出し
saving-import = 読み込み
saving-erase = 消去
saving-confirm-erase = すべて消去する
saving-cancel-erase = やめる
saving-dismiss = 閉じる

saving-export-title = Beacon Table セーブデータ
saving-erase-question = プレイ、控え、クリア記録、連続記録、自作ステージ、設定をすべて消去しますか？このサイト内の別の場所に同じゲームがあれば、そちらからも消えます。元には戻せません。
saving-not-erased = 何も消去していません。
saving-unreadable = ブラウザが読み取れませんでした。
saving-may-be-evicted = 長く遊ばずにいると、ブラウザがセーブデータを消すことがあります。設定の「書き出し」で手元に残せます。

saving-is-kept = プレイ、クリア記録、ステージは、このブラウザにだけ保存されます。読み込んだデータは、そこに追加されます。
saving-is-not-kept = このブラウザではセーブデータが残りません。離れる前に書き出してください。
saving-erased = すべて消去しました。
saving-partly-erased = 一部を消去できませんでした。ブラウザの設定から、このサイトのデータを消してください。
saving-downloaded = { $name }をダウンロードしました。
saving-not-downloaded = ブラウザがダウンロードを許可しませんでした。

saving-denied = このブラウザでは保存が許可されていません。遊べますが、ページを離れるとセーブデータは消えます。
saving-full = ブラウザの保存領域がいっぱいで、最新の状態を保存できませんでした。残すには書き出してください。
saving-damaged = セーブデータの一部が壊れています。その部分はそのまま取り置き、残りを読み込みました。
saving-newer = セーブデータの一部は新しい版のものです。その部分はそのまま取り置き、残りを読み込みました。
saving-level-changed = 前回からステージが変わったため、最初から始まります。クリア記録は残っています。

saving-offered = { $file }はステージではなくセーブデータです。「読み込み」で今のデータに追加できます。
saving-not-a-level = { $file }はステージとして開けません。{ $cause }
saving-not-imported = { $file }は読み込めず、何も変わっていません。{ $cause }
saving-merged = { $file }を今のセーブデータに統合しました。
saving-partly-merged = 保存領域がいっぱいで、{ $file }の一部しか保存できませんでした。ファイルは残しておいてください。
saving-nothing-new = 新しい結果やプレイ、下書きはありませんでした。

saving-taken = 追加したもの：{ $list }。
saving-results = 結果{ $count }件
saving-drafts = 下書き{ $count }件
saving-runs = プレイ{ $count }件

saving-attempted = 場はそのままで、控えが増えたステージ：{ $list }。
saving-tried = ファイル側で使ったチャンスも数えるステージ：{ $list }。
saving-in-wish = 「{ $title }」の願いごと
saving-in-daily = { date-whole }の昼の部
saving-in-nightly = { date-whole }の夜の部
saving-in-link = リンクのステージ
saving-more = ほか{ $count }件

saving-copied = 手元の下書きと違うため、別に残したもの：{ $list }。

saving-set-aside = 読み取れず、そのまま取り置いたもの：{ $list }。
saving-no-such-record = { $key }（セーブデータにない種類の記録）
saving-missing-field = { $key }（項目{ $field }がありません）
saving-unknown-field = { $key }（不明な項目{ $field }があります）
saving-wrong-field = { $key }（{ $field }の値の種類が違います）
saving-wrong-record = { $key }（記録の形になっていません）
