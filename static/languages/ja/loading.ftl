language-name = 日本語

loading-name = Beacon Table
loading-about = カードを重ねてレシピを始め、期限までに明かりをともしましょう。
loading-table = 場を用意しています…
loading-needs-javascript = このゲームにはJavaScriptが必要です。このページで有効にして、再読み込みしてください。
loading-needs-webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザでは非対応か、無効になっています。
loading-failed = ゲームを読み込めませんでした。通信状況と、ウェブのアドレスから開いているかを確かめてください。
loading-crashed = 問題が起きて、ゲームが止まりました。保存済みのデータは無事です。
loading-reload = 再読み込み
loading-back = ステージ一覧へ
