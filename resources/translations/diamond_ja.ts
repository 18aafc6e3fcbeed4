<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Characters</name>
    <message>
        <source>Chick</source>
        <translation>ヒヨコ</translation>
    </message>
    <message>
        <source>Just hatched. Sees only a piece or two.</source>
        <translation>生まれたばかり。近くの駒しか見ていません。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Loves a hop, when it spots one.</source>
        <translation>ジャンプが大好き。でも、よく見逃します。</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Dashes ahead, and forgets who is behind.</source>
        <translation>どんどん先へ。後ろの駒を忘れがち。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>カメ</translation>
    </message>
    <message>
        <source>Slow and steady, and often daydreaming.</source>
        <translation>ゆっくり、こつこつ。よくぼんやりします。</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Builds a ladder, then takes a nap.</source>
        <translation>はしごを作って、ひと休み。</translation>
    </message>
    <message>
        <source>Tanuki</source>
        <translation>タヌキ</translation>
    </message>
    <message>
        <source>Pretends not to look, then borrows your ladder.</source>
        <translation>知らんぷりして、あなたのはしごを使います。</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>サル</translation>
    </message>
    <message>
        <source>Swings along chains, and seldom slips.</source>
        <translation>連続ジャンプが得意。たまにすべります。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Sly. Blocks the way that you wanted.</source>
        <translation>賢くて、行きたい道をふさぎます。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Looks a move ahead.</source>
        <translation>1手先を見ています。</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>ツル</translation>
    </message>
    <message>
        <source>Plans long, graceful flights.</source>
        <translation>長く美しいジャンプをねらいます。</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>トラ</translation>
    </message>
    <message>
        <source>Pounces on your mistakes.</source>
        <translation>あなたのミスを見逃しません。</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>Keeps the pack together, and hardly ever slips.</source>
        <translation>仲間をそろえて進み、めったにミスをしません。</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Never slips, and never hurries.</source>
        <translation>ミスをせず、あわてません。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>リュウ</translation>
    </message>
    <message>
        <source>Sees far ahead. Few have beaten it.</source>
        <translation>ずっと先まで見ています。勝てる人はわずかです。</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>ホウオウ</translation>
    </message>
    <message>
        <source>The top of the ladder. Thinks the longest.</source>
        <translation>いちばん強い相手。だれよりも深く考えます。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
</context>
<context>
    <name>ColourButton</name>
    <message>
        <source>Change colour</source>
        <translation>色を変える</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Step</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>A piece can step to an empty hole next to it, in any direction.</source>
        <translation>駒は、となりの空いている穴へ進めます。どの向きでもかまいません。</translation>
    </message>
    <message>
        <source>Click the red piece. Then click the star.</source>
        <translation>赤い駒をクリックしてから、星をクリックしよう。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>A piece can hop over one piece next to it, of any colour, into the empty hole behind.</source>
        <translation>となりの駒を1つ跳び越して、その先の空いている穴に入れます。何色の駒でも跳び越せます。</translation>
    </message>
    <message>
        <source>Hop over the yellow piece, to the star.</source>
        <translation>黄色の駒を跳び越して、星まで行こう。</translation>
    </message>
    <message>
        <source>Hop again and again</source>
        <translation>連続ジャンプ</translation>
    </message>
    <message>
        <source>In one move you can hop as often as you like, and stop after any hop. Steps and hops don&apos;t mix.</source>
        <translation>1回の番で何回でも続けて跳べて、好きなところで止まれます。「進む」とは混ぜられません。</translation>
    </message>
    <message>
        <source>Pick the piece in the ring, and click the star. It will hop three times.</source>
        <translation>輪のついた駒を選んで、星をクリックしよう。3回続けて跳びます。</translation>
    </message>
    <message>
        <source>The King&apos;s long hop</source>
        <translation>王駒の大ジャンプ</translation>
    </message>
    <message>
        <source>The King wears the crown. It can hop over a whole row of pieces at once.</source>
        <translation>かんむりのついた駒が王駒です。一列に並んだ子駒を、まとめて跳び越せます。</translation>
    </message>
    <message>
        <source>Fly your King over all three.</source>
        <translation>王駒で、3つまとめて跳び越そう。</translation>
    </message>
    <message>
        <source>Nobody hops a King</source>
        <translation>王駒の上は跳び越せない</translation>
    </message>
    <message>
        <source>No piece can hop over a King, not even over its own.</source>
        <translation>どの駒も、王駒を跳び越すことはできません。自分の王駒でも同じです。</translation>
    </message>
    <message>
        <source>The yellow King is in the way. Hop over the other piece.</source>
        <translation>黄色の王駒が通せんぼ。子駒のほうを跳び越そう。</translation>
    </message>
    <message>
        <source>Other colours&apos; camps</source>
        <translation>ほかの色の陣地</translation>
    </message>
    <message>
        <source>You can hop through another colour&apos;s camp, but you can&apos;t stop there.</source>
        <translation>ほかの色の陣地は、跳んで通り抜けられますが、止まることはできません。</translation>
    </message>
    <message>
        <source>Hop into the green camp and out again, all in one move.</source>
        <translation>緑の陣地に跳び込んで、そのまま外へ跳び出そう。</translation>
    </message>
    <message>
        <source>Fill the goal</source>
        <translation>ゴールを埋めよう</translation>
    </message>
    <message>
        <source>Your goal is the camp across the board. Fill it first, and you win.</source>
        <translation>向かい側の陣地がゴールです。いちばん先に埋めた人の勝ちです。</translation>
    </message>
    <message>
        <source>One piece is missing. Bring it home!</source>
        <translation>あと1つ。ゴールに入れよう！</translation>
    </message>
    <message>
        <source>The King&apos;s throne</source>
        <translation>王駒の玉座</translation>
    </message>
    <message>
        <source>The far tip of your goal is for your King. It can come last, along the edge.</source>
        <translation>ゴールのいちばん奥は王駒の場所です。ふちに沿って跳べば、最後でも入れます。</translation>
    </message>
    <message>
        <source>A race to the other side</source>
        <translation>星の向こうまで競走</translation>
    </message>
    <message>
        <source>Bring all your pieces across the board, into the camp of your colour.</source>
        <translation>自分の駒を全部、向かい側の同じ色の陣地へ運びます。</translation>
    </message>
    <message>
        <source>Whoever gets there first wins!</source>
        <translation>先に運んだ人の勝ちです！</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Good game!</source>
        <translation>いい勝負でした！</translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation>おめでとう！</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>惜しい！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>よくがんばりました！</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>次もがんばろう！</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 has to be a folder, but it is a file.</source>
        <translation>フォルダー %1 の場所に、同じ名前のファイルがあります。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>The file is kept as %1</source>
        <translation>ファイルは %1 に残してあります。</translation>
    </message>
</context>
<context>
    <name>FirewallNotice</name>
    <message>
        <source>Windows may ask about its firewall</source>
        <translation>Windowsがファイアウォールについて確認することがあります</translation>
    </message>
    <message>
        <source>Your friends join a table on this PC, so choose “Allow” when it does. It may want an adult&apos;s password.

If it was refused, search the Start menu for “Allow an app through Windows Firewall”, and tick Diamond Game.</source>
        <translation>友だちはこのPCのテーブルに参加するので、確認が出たら「許可」を選んでください。大人のパスワードが必要なこともあります。

許可しなかったときは、スタートメニューで「Windows ファイアウォールによるアプリケーションの許可」を検索して、Diamond Gameにチェックを入れてください。</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>テーブルを作る</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Windows&apos; firewall has to allow Diamond Game.</source>
        <translation>WindowsのファイアウォールでDiamond Gameの許可が必要です。</translation>
    </message>
</context>
<context>
    <name>Flows</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>お名前は？</translation>
    </message>
    <message>
        <source>The others at the table will see it. A nickname is fine.</source>
        <translation>同じテーブルの人に表示されます。ニックネームでかまいません。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続しています…</translation>
    </message>
    <message>
        <source>Couldn&apos;t get to the table</source>
        <translation>テーブルに入れませんでした</translation>
    </message>
    <message>
        <source>Couldn&apos;t open a table</source>
        <translation>テーブルを作れませんでした</translation>
    </message>
    <message>
        <source>Host on this PC</source>
        <translation>このPCでテーブルを作る</translation>
    </message>
    <message>
        <source>Link copied. Paste it to your friends.</source>
        <translation>リンクをコピーしました。友だちに送りましょう。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1さんを退出させますか？</translation>
    </message>
    <message>
        <source>They can&apos;t come back to this table. In a game, a CPU takes their seat.</source>
        <translation>このテーブルには戻れなくなります。対戦中なら、CPUが席を引き継ぎます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>退出させる</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度試す</translation>
    </message>
    <message>
        <source>Forget this table</source>
        <translation>このテーブルをやめる</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>このゲームは別のウィンドウで開いています。</translation>
    </message>
    <message>
        <source>That game can&apos;t be opened</source>
        <translation>この棋譜は開けません</translation>
    </message>
    <message>
        <source>If the table has a new link, open that, and you get your seat back.</source>
        <translation>テーブルの新しいリンクがあれば、それを開くと自分の席に戻れます。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>降参しますか？</translation>
    </message>
    <message>
        <source>Whoever resigns is placed below those who play on.</source>
        <translation>降参すると、続けている人より下の順位になります。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1が降参する</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わりました。</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Pick a piece. Dots are hops, rings are steps.</source>
        <translation>駒を選ぼう。
点は「ジャンプ」、輪は「進む」。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦中です。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Waiting for them to come back…</source>
        <translation>戻ってくるのを待っています…</translation>
    </message>
    <message>
        <source>Click the board to return to the game.</source>
        <translation>盤をクリックすると、ゲームに戻ります。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <translation>今はあなたの番ではありません。</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Connected · %1 watching</source>
        <translation>接続済み・観戦%1人</translation>
    </message>
    <message>
        <source>The game may have moved on.</source>
        <translation>ゲームが先に進んでいるかもしれません。</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Leave for now</source>
        <translation>いったん離れる</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>降参して退出</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>ゲームを離れますか？</translation>
    </message>
    <message>
        <source>If you leave for now, the game waits in Your games, and the others can let a CPU stand in.</source>
        <translation>いったん離れても「途中のゲーム」から戻れます。その間、ほかの人はCPUに代わりを任せられます。</translation>
    </message>
    <message>
        <source>Close the table?</source>
        <translation>テーブルを閉じますか？</translation>
    </message>
    <message>
        <source>Nobody else has joined. If you close it, your invite link stops working.</source>
        <translation>ほかにはだれも参加していません。閉じると、招待リンクは使えなくなります。</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>テーブルを閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>You will leave this table.</source>
        <translation>今のテーブルからは退出します。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The game on the board is saved, so you can come back to it.</source>
        <translation>今のゲームは保存されているので、あとで続きを遊べます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>一覧から外す</translation>
    </message>
    <message>
        <source>Dismiss this game?</source>
        <translation>このゲームを一覧から外しますか？</translation>
    </message>
    <message>
        <source>It goes into History, where you can still continue it.</source>
        <translation>履歴に移ります。履歴から続きを遊ぶこともできます。</translation>
    </message>
    <message>
        <source>This PC holds the table, and after a day it stops doing so. You don&apos;t resign.</source>
        <translation>テーブルはこのPCにあり、1日たつとつながらなくなります。降参にはなりません。</translation>
    </message>
    <message>
        <source>You don&apos;t resign, and the invite link still leads back to your seat.</source>
        <translation>降参にはなりません。招待リンクを開けば自分の席に戻れます。</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>席を空けますか？</translation>
    </message>
    <message>
        <source>The others can start without you.</source>
        <translation>ほかの人は、あなた抜きで始められます。</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>席を空ける</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Quit while guests are seated?</source>
        <translation>席に着いている人がいます。終了しますか？</translation>
    </message>
    <message>
        <source>This PC holds their table. They can&apos;t play on until you start the game again.</source>
        <translation>テーブルはこのPCにあります。もう一度アプリを開くまで、ほかの人は続きを遊べません。</translation>
    </message>
    <message>
        <source>This PC holds the table, so it closes for your guests too.</source>
        <translation>テーブルはこのPCで動いているので、ほかの人のテーブルも閉じます。</translation>
    </message>
    <message>
        <source>Quit while you wait for friends?</source>
        <translation>友だちを待っている途中ですが、終了しますか？</translation>
    </message>
    <message>
        <source>Your invite link works only while the game is open.</source>
        <translation>招待リンクは、アプリを開いている間だけ使えます。</translation>
    </message>
    <message>
        <source>Quit before it is sent?</source>
        <translation>送信する前に終了しますか？</translation>
    </message>
    <message>
        <source>The connection is down, and the last thing that you did hasn&apos;t reached the table.</source>
        <translation>接続が切れているため、最後の操作がまだテーブルに届いていません。</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>Neighbourhood</name>
    <message>
        <source>On a Mac, allow Diamond Game in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation>Macでは、システム設定の「プライバシーとセキュリティ」の「ローカルネットワーク」でDiamond Gameを許可してください。</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>That game can&apos;t be opened</source>
        <translation>この棋譜は開けません</translation>
    </message>
    <message>
        <source>You are already at this table.</source>
        <translation>もうこのテーブルに着いています。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>Diamond Game records (*.diamond)</source>
        <translation>ダイヤモンドゲームの棋譜 (*.diamond)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>棋譜を保存</translation>
    </message>
    <message>
        <source>The game wasn&apos;t saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>Go to table %1?</source>
        <translation>テーブル %1 に移りますか？</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>「%1」を開きますか？</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Red moves first. Turns go clockwise.</source>
        <translation>赤から始めて、時計回りに進みます。</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>3人</translation>
    </message>
    <message>
        <source>Play with a King</source>
        <translation>王駒を使う</translation>
    </message>
    <message>
        <source>It hops a whole row, and nobody hops it.</source>
        <translation>何個でも跳び越せて、跳び越されません。</translation>
    </message>
    <message>
        <source>A blocked player is out</source>
        <translation>動けなくなったら脱落</translation>
    </message>
    <message>
        <source>Otherwise they only miss a turn.</source>
        <translation>オフなら、1回休みになるだけです。</translation>
    </message>
    <message>
        <source>Nobody may pass. A player who can&apos;t move is out, and their pieces are lifted.</source>
        <translation>パスはできません。動かせる駒がなくなった人は脱落し、その駒は盤から取り除きます。</translation>
    </message>
    <message>
        <source>Nobody may pass, but a player who can&apos;t move is skipped.</source>
        <translation>パスはできません。動かせる駒がないときだけ、1回休みになります。</translation>
    </message>
    <message>
        <source>Play on for second place</source>
        <translation>2位が決まるまで続ける</translation>
    </message>
    <message>
        <source>With three players, the race goes on.</source>
        <translation>3人のとき、1位が決まっても続けます。</translation>
    </message>
    <message>
        <source>The first to finish ends the game. The others are placed by how far they still have to go.</source>
        <translation>だれかが上がったら終わりです。ほかの人の順位は、残りの距離で決まります。</translation>
    </message>
    <message>
        <source>After the first has finished, the others play on for their places.</source>
        <translation>だれかが上がった後も、残りの人は順位が決まるまで続けます。</translation>
    </message>
    <message>
        <source>The King&apos;s throne</source>
        <translation>王駒の玉座</translation>
    </message>
    <message>
        <source>The far tip of your goal is for your King.</source>
        <translation>ゴールのいちばん奥は王駒の場所です。</translation>
    </message>
    <message>
        <source>You have not finished while one of your ordinary pieces is on the throne. Pieces may leave the goal to make room.</source>
        <translation>自分の子駒が玉座にいる間は、上がりになりません。場所を空けるために、駒はゴールから出られます。</translation>
    </message>
    <message>
        <source>Boxed sets are played this way.</source>
        <translation>市販の盤は、このルールで遊びます。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>On this board a piece may stop in any camp, and may leave its goal again.</source>
        <translation>この盤では、どの陣地にも止まれて、ゴールから出ることもできます。</translation>
    </message>
    <message>
        <source>A piece that is in its goal may move only inside it.</source>
        <translation>ゴールに入った駒は、ゴールの中でだけ動かせます。</translation>
    </message>
    <message>
        <source>A rival&apos;s piece that stays in your goal counts as filling it, once one of your own is there.</source>
        <translation>自分の駒が1つでも入っていれば、ゴールに残った相手の駒も、埋まった穴として数えます。</translation>
    </message>
    <message>
        <source>The full game, on the largest star.</source>
        <translation>いちばん大きな星で、じっくり遊びます。</translation>
    </message>
    <message>
        <source>The same game on a smaller star.</source>
        <translation>少し小さな星で、同じルールで遊びます。</translation>
    </message>
    <message>
        <source>A few minutes. Good for a first game.</source>
        <translation>数分で終わります。初めての人に。</translation>
    </message>
    <message>
        <source>As sold in Japan: camps share their corners.</source>
        <translation>市販の形です。陣地の角が重なります。</translation>
    </message>
    <message>
        <source>The boxed set on a smaller star.</source>
        <translation>市販の盤の、小さいものです。</translation>
    </message>
    <message>
        <source>Pieces may stop in any camp.</source>
        <translation>どの陣地にも止まれます。</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Resigned</source>
        <translation>降参</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>First hops</source>
        <translation>初めてのジャンプ</translation>
    </message>
    <message>
        <source>Nearly home</source>
        <translation>最後の1つ</translation>
    </message>
    <message>
        <source>Long hops</source>
        <translation>長いジャンプ</translation>
    </message>
    <message>
        <source>The flying King</source>
        <translation>空飛ぶ王駒</translation>
    </message>
    <message>
        <source>Home in 2</source>
        <translation>2手でゴール</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>橋をかけよう</translation>
    </message>
    <message>
        <source>Home in 3</source>
        <translation>3手でゴール</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>回り道</translation>
    </message>
    <message>
        <source>Royal roads</source>
        <translation>王駒の道</translation>
    </message>
    <message>
        <source>Home in 4</source>
        <translation>4手でゴール</translation>
    </message>
    <message>
        <source>Great bridges</source>
        <translation>大きな橋</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>惜しかった手で練習</translation>
    </message>
    <message>
        <source>The longest leap</source>
        <translation>いちばん遠くへ跳ぼう</translation>
    </message>
    <message>
        <source>The King&apos;s leap</source>
        <translation>王駒で大ジャンプ</translation>
    </message>
    <message>
        <source>Build a bridge</source>
        <translation>橋をかけて、渡ろう</translation>
    </message>
    <message>
        <source>Home in one move</source>
        <translation>1手でゴール</translation>
    </message>
    <message>
        <source>Home in %1 moves</source>
        <translation>%1手でゴール</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>もっといい手を探そう</translation>
    </message>
    <message>
        <source>Find the move that goes farthest towards your goal.</source>
        <translation>ゴールへいちばん遠くまで進める手を探そう。</translation>
    </message>
    <message>
        <source>Take your King as far as it can go.</source>
        <translation>王駒をできるだけ遠くへ進めよう。</translation>
    </message>
    <message>
        <source>Go as far as you can in two moves. The others stand still.</source>
        <translation>2手でできるだけ遠くへ進もう。ほかの色の駒は動きません。</translation>
    </message>
    <message>
        <source>Fill your goal. The others stand still.</source>
        <translation>ゴールを埋めよう。ほかの色の駒は動きません。</translation>
    </message>
    <message>
        <source>The trail shows the move in your game. Can you do better?</source>
        <translation>線は、あなたが動かした手です。もっといい手はあるかな？</translation>
    </message>
    <message>
        <source>Try each of your pieces. Which one can keep on hopping?</source>
        <translation>駒を1つずつ見てみよう。続けて跳べるのはどれかな？</translation>
    </message>
    <message>
        <source>The King can hop over a whole row, and then hop again.</source>
        <translation>王駒は、一列をまとめて跳び越して、さらに続けて跳べます。</translation>
    </message>
    <message>
        <source>Use the first move to give another piece something to hop over.</source>
        <translation>1手目で、ほかの駒が跳び越せる橋をかけよう。</translation>
    </message>
    <message>
        <source>Look at the empty holes in your goal. How could a piece hop there?</source>
        <translation>ゴールの空いている穴を見よう。どう跳べば入れるかな？</translation>
    </message>
    <message>
        <source>Look for a long hop, or a move that makes one for your next turn.</source>
        <translation>長いジャンプや、次の番に長く跳べる手を探そう。</translation>
    </message>
</context>
<context>
    <name>QuickPlay</name>
    <message>
        <source>Looking for a rival on this network…</source>
        <translation>同じネットワークで対戦相手を探しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Couldn&apos;t open a table</source>
        <translation>テーブルを作れませんでした</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Neck and neck.</source>
        <translation>いい勝負です。</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1がリードしています。</translation>
    </message>
</context>
<context>
    <name>ReachWords</name>
    <message>
        <source>The game will travel through a service that someone else runs: %1. It can see your home&apos;s internet address, your guests&apos; addresses, and the names, moves and chat at the table. Its own terms apply, and may be for adults only.</source>
        <translation>ゲームの通信は、他社のサービス（%1）を通ります。その運営者は、ご家庭と参加者のインターネット上のアドレス、テーブルでの名前・手・チャットを見ることができます。そのサービスの利用規約が適用され、利用が大人に限られる場合があります。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>または</translation>
    </message>
    <message>
        <source>If no service works, your router is asked to let guests in. Then the link shows your home&apos;s internet address, and any network on the way can read the game.</source>
        <translation>どのサービスも使えないときは、参加者を通すようルーターに頼みます。その場合、リンクからご家庭のインターネット上のアドレスがわかり、途中のネットワークでゲームの内容を読まれることがあります。</translation>
    </message>
    <message>
        <source>Only people with a table&apos;s link can come in, while that table is open. You can take this back in Settings.</source>
        <translation>入れるのは、テーブルが開いている間、そのリンクを持っている人だけです。同意は「設定」で取り消せます。</translation>
    </message>
    <message>
        <source>Far-away friends can&apos;t reach this table just now.</source>
        <translation>今、遠くの友だちはこのテーブルにつながりません。</translation>
    </message>
    <message>
        <source>Trying again in a moment…</source>
        <translation>まもなくもう一度試します…</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>ルーターに問い合わせています…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>%1 に接続しています…</translation>
    </message>
    <message>
        <source>Checking that the link from %1 works…</source>
        <translation>%1 のリンクが使えるか確かめています…</translation>
    </message>
    <message>
        <source>This link can&apos;t be checked from here, so ask a friend to try it. If it doesn&apos;t open, this PC&apos;s firewall may block it, or your internet provider may share one address among many homes (carrier NAT).</source>
        <translation>このリンクはここからは確かめられないので、友だちに試してもらってください。開けないときは、このPCのファイアウォールが止めているか、プロバイダーが1つのアドレスを多くの家庭で共有しています（キャリアNAT）。</translation>
    </message>
    <message>
        <source>Anyone with the link can come, while this app is open. %1 carries the game, and can read names and chat.</source>
        <translation>このアプリを開いている間、リンクがあればだれでも参加できます。通信は %1 を通り、名前やチャットはその運営者に見えます。</translation>
    </message>
    <message>
        <source>This link shows your home&apos;s internet address, and the game is not encrypted.</source>
        <translation>このリンクからご家庭のインターネット上のアドレスがわかります。通信は暗号化されません。</translation>
    </message>
    <message>
        <source>The game is not encrypted on its way.</source>
        <translation>通信は暗号化されません。</translation>
    </message>
    <message>
        <source>The list of services in %1 is empty.</source>
        <translation>%1 のサービス一覧が空です。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again, or ask a friend to open the table and send you their link.</source>
        <translation>インターネット接続を確かめてもう一度試すか、友だちにテーブルを開いてリンクを送ってもらってください。</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>ファイルが大きすぎます。</translation>
    </message>
    <message>
        <source>Line %1 has a mistake.</source>
        <translation>%1行目に誤りがあります。</translation>
    </message>
    <message>
        <source>It is for a newer version of the game.</source>
        <translation>新しいバージョンのゲーム用です。</translation>
    </message>
    <message>
        <source>“%1” is missing, unknown or wrong.</source>
        <translation>「%1」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>The list of services in %1 can&apos;t be used. %2 Correct it, or delete it to use the built-in list.</source>
        <translation>%1 のサービス一覧は使えません。%2修正するか、削除して標準の一覧を使ってください。</translation>
    </message>
    <message>
        <source>This PC can&apos;t listen for guests.</source>
        <translation>このPCでは参加者を待ち受けられません。</translation>
    </message>
    <message>
        <source>%1 needs the program “%2”, which an adult can install.</source>
        <translation>%1 を使うには、プログラム「%2」が必要です。大人の人にインストールしてもらってください。</translation>
    </message>
    <message>
        <source>The connection to %1 failed.</source>
        <translation>%1 に接続できませんでした。</translation>
    </message>
    <message>
        <source>%1 gave no link in time.</source>
        <translation>%1 から時間内にリンクが届きませんでした。</translation>
    </message>
    <message>
        <source>The link from %1 did not lead to this table.</source>
        <translation>%1 のリンクは、このテーブルにつながりませんでした。</translation>
    </message>
    <message>
        <source>Your router did not answer. An adult can switch on UPnP in its settings.</source>
        <translation>ルーターから応答がありません。大人の人に、ルーターの設定でUPnPをオンにしてもらってください。</translation>
    </message>
    <message>
        <source>Your router refused to let guests in. An adult can allow UPnP in its settings.</source>
        <translation>ルーターに断られました。大人の人に、ルーターの設定でUPnPを許可してもらってください。</translation>
    </message>
    <message>
        <source>Your router would leave the way in open for good, so it was not used.</source>
        <translation>このルーターでは入り口が開いたままになるため、使いませんでした。</translation>
    </message>
    <message>
        <source>Your router is behind another one, in your building or at your internet provider, so nobody outside can reach it.</source>
        <translation>ルーターの外側に、建物やプロバイダーの別のルーターがあるため、外からはつながりません。</translation>
    </message>
    <message>
        <source>Your internet provider shares one address among many homes (carrier NAT), so no setting of your router can let guests in.</source>
        <translation>プロバイダーが1つのアドレスを多くの家庭で共有している（キャリアNAT）ため、ルーターの設定を変えても外からはつながりません。</translation>
    </message>
    <message>
        <source>Your router has no internet address of its own. It may be offline or behind another router, or your internet provider may share one address among many homes (carrier NAT).</source>
        <translation>ルーターに専用のインターネット上のアドレスがありません。オフラインか、別のルーターの内側にあるか、プロバイダーが1つのアドレスを多くの家庭で共有しています（キャリアNAT）。</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>%1 can&apos;t be read: %2</source>
        <translation>%1 を読み込めません：%2</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>You beat %1! With a hint, an undo or a head start, a win earns one star.</source>
        <translation>%1に勝ちました！ ヒント、「戻す」、ハンデを使った勝ちは、星1つです。</translation>
    </message>
    <message>
        <source>You beat %1! Win by a longer way for the third star.</source>
        <translation>%1に勝ちました！ 大きく差をつけると、星3つです。</translation>
    </message>
    <message>
        <source>You beat %1 by a long way!</source>
        <translation>%1に大差で勝ちました！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1と遊ぶ</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星 %1／%2</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>A tie!</source>
        <translation>引き分け！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>The goal is full.</source>
        <translation>ゴールが埋まりました。</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>降参で終わりました。</translation>
    </message>
    <message>
        <source>Nobody gained ground for %1 rounds, so the nearest to their goal wins.</source>
        <translation>%1巡の間だれも前に進まなかったので、ゴールにいちばん近い人の勝ちです。</translation>
    </message>
    <message>
        <source>The others could not move.</source>
        <translation>ほかの人が動けなくなりました。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is out.</source>
        <translation>%1は動けないので、脱落です。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is skipped.</source>
        <translation>%1は動けないので、1回休みです。</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3.</source>
        <translation>%1が %2 から %3 へ動かしました。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>最初の盤面</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1巡目（全%2巡）</translation>
    </message>
    <message>
        <source>Only CPUs were still racing.</source>
        <translation>残りがCPUだけになりました。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>%1 King</source>
        <translation>%1の王駒</translation>
    </message>
    <message>
        <source>%1 piece</source>
        <translation>%1の子駒</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>Diamond Game</source>
        <translation>ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>Shorter game</source>
        <translation>ショートゲーム</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>ミニゲーム</translation>
    </message>
    <message>
        <source>Boxed set</source>
        <translation>市販の盤</translation>
    </message>
    <message>
        <source>Small boxed set</source>
        <translation>市販の小さい盤</translation>
    </message>
    <message>
        <source>Chinese checkers</source>
        <translation>チャイニーズチェッカー</translation>
    </message>
    <message>
        <source>%1 (%2 pieces)</source>
        <translation>%1（駒%2個）</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>制限時間なし</translation>
    </message>
    <message>
        <source>%1 seconds a turn</source>
        <translation>1手%1秒</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>よろしくおねがいします！</translation>
    </message>
    <message>
        <source>Nice move!</source>
        <translation>ナイス！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>しまった！</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>ありがとう！</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>ちょっと待ってね</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>いい勝負でした！</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>もう一回やろう！</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終わりました。</translation>
    </message>
    <message>
        <source>There is no piece there.</source>
        <translation>そこに駒はありません。</translation>
    </message>
    <message>
        <source>That piece is another player&apos;s.</source>
        <translation>それはほかの人の駒です。</translation>
    </message>
    <message>
        <source>A move can&apos;t end where it began.</source>
        <translation>もとの穴には止まれません。</translation>
    </message>
    <message>
        <source>That hole is taken.</source>
        <translation>そこにはもう駒があります。</translation>
    </message>
    <message>
        <source>You can&apos;t stop in another colour&apos;s camp.</source>
        <translation>ほかの色の陣地には止まれません。</translation>
    </message>
    <message>
        <source>A piece in its goal stays there.</source>
        <translation>ゴールに入った駒は、外に出られません。</translation>
    </message>
    <message>
        <source>Nobody hops over a King.</source>
        <translation>王駒の上は跳び越せません。</translation>
    </message>
    <message>
        <source>Only a King hops several pieces at once.</source>
        <translation>まとめて跳び越せるのは王駒だけです。</translation>
    </message>
    <message>
        <source>No step or hop leads there.</source>
        <translation>そこへは行けません。</translation>
    </message>
    <message>
        <source>This is not an option of the rules.</source>
        <translation>このようなルール設定はありません。</translation>
    </message>
    <message>
        <source>This is given twice.</source>
        <translation>2回指定されています。</translation>
    </message>
    <message>
        <source>This board has no such hole.</source>
        <translation>この盤にその穴はありません。</translation>
    </message>
    <message>
        <source>This colour is not in the game.</source>
        <translation>この色はゲームに参加していません。</translation>
    </message>
    <message>
        <source>This is not a move. A move looks like e1-f6.</source>
        <translation>手として読めません。e1-f6 のように書いてください。</translation>
    </message>
    <message>
        <source>This hole is used twice.</source>
        <translation>同じ穴が2回使われています。</translation>
    </message>
    <message>
        <source>This player has no piece.</source>
        <translation>このプレイヤーの駒がありません。</translation>
    </message>
    <message>
        <source>This player has too many pieces.</source>
        <translation>このプレイヤーの駒が多すぎます。</translation>
    </message>
    <message>
        <source>This player has too many Kings.</source>
        <translation>このプレイヤーの王駒が多すぎます。</translation>
    </message>
    <message>
        <source>This player has already finished.</source>
        <translation>このプレイヤーはすでに上がっています。</translation>
    </message>
    <message>
        <source>This player can&apos;t resign here.</source>
        <translation>このプレイヤーはここでは降参できません。</translation>
    </message>
    <message>
        <source>It is too large. A record is at most 1 MiB.</source>
        <translation>大きすぎます。棋譜は1 MiBまでです。</translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation>棋譜が見つかりません。</translation>
    </message>
    <message>
        <source>A newer version of the game wrote it. Update to open it.</source>
        <translation>新しいバージョンで保存された棋譜です。アプリを更新してください。</translation>
    </message>
    <message>
        <source>This is not a tag. A tag looks like [Red &quot;Name&quot;].</source>
        <translation>タグとして読めません。[Red &quot;名前&quot;] のように書いてください。</translation>
    </message>
    <message>
        <source>A tag follows the moves. A record holds one game.</source>
        <translation>手のあとにタグがあります。1つの棋譜に入るゲームは1つだけです。</translation>
    </message>
    <message>
        <source>A comment has no closing }.</source>
        <translation>コメントを閉じる } がありません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>%1行目「%2」：%3</translation>
    </message>
    <message>
        <source>No table has this code. The link may be mistyped, or the table has closed.</source>
        <translation>このコードのテーブルはありません。リンクが間違っているか、テーブルが閉じられたようです。</translation>
    </message>
    <message>
        <source>That name can&apos;t be used. Try another.</source>
        <translation>その名前は使えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>This table has no room for another guest.</source>
        <translation>このテーブルは満員です。</translation>
    </message>
    <message>
        <source>The host has removed you from this table.</source>
        <translation>ホストにより、このテーブルから退出になりました。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>それができるのはホストだけです。</translation>
    </message>
    <message>
        <source>Someone is sitting there.</source>
        <translation>その席にはほかの人が座っています。</translation>
    </message>
    <message>
        <source>Every seat needs a player first.</source>
        <translation>先にすべての席を埋めてください。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <translation>今はあなたの番ではありません。</translation>
    </message>
    <message>
        <source>The game moved on before your move arrived.</source>
        <translation>手が届く前に、ゲームが進んでいました。</translation>
    </message>
    <message>
        <source>Give them a moment to come back.</source>
        <translation>戻ってくるまで、もう少し待ってみましょう。</translation>
    </message>
    <message>
        <source>They have already said no.</source>
        <translation>すでに断られています。</translation>
    </message>
    <message>
        <source>That message is too long.</source>
        <translation>メッセージが長すぎます。</translation>
    </message>
    <message>
        <source>A listed table allows only the phrases.</source>
        <translation>公開テーブルでは定型文だけが使えます。</translation>
    </message>
    <message>
        <source>The relay can&apos;t save the game, so nothing has changed. Its disk may be full.</source>
        <translation>サーバーが保存に失敗したため、何も変わっていません。ディスクがいっぱいかもしれません。</translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>操作が速すぎます。少し待ってください。</translation>
    </message>
    <message>
        <source>Too many tables are open from your network. Try again later.</source>
        <translation>このネットワークから作られたテーブルが多すぎます。しばらくしてからお試しください。</translation>
    </message>
    <message>
        <source>Too many wrong codes came from your network. Try again in a minute.</source>
        <translation>このネットワークからのコードの間違いが多すぎます。1分ほどしてからお試しください。</translation>
    </message>
    <message>
        <source>That can&apos;t be done just now.</source>
        <translation>今はできません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached. Check your connection. A table on a friend&apos;s PC needs their game open, and you both on the same network.</source>
        <translation>%1 につながりません。接続を確認してください。友だちのPCのテーブルに入るには、友だちがゲームを開いていて、同じネットワークにいる必要があります。</translation>
    </message>
    <message>
        <source>The certificate of %1 can&apos;t be trusted.</source>
        <translation>%1 の証明書は信頼できません。</translation>
    </message>
    <message>
        <source>%1 answers, but it is not a Diamond Game relay.</source>
        <translation>%1 はダイヤモンドゲームのサーバーではありません。</translation>
    </message>
    <message>
        <source>The relay is too busy. Try again in a moment.</source>
        <translation>サーバーが混み合っています。少ししてからお試しください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The goal is full, but the throne is for the King.</source>
        <translation>ゴールは埋まりましたが、玉座は王駒の場所です。</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text. Open it in a text editor, choose Save As, and pick the encoding UTF-8.</source>
        <translation>UTF-8またはUTF-16のテキストではありません。メモ帳などで開き、「名前を付けて保存」で文字コードにUTF-8を選んでください。</translation>
    </message>
    <message>
        <source>This option doesn&apos;t go with the others.</source>
        <translation>この設定は、ほかの設定といっしょには使えません。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>このかっこが閉じられていません。</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>このかっこに対応する、開くかっこがありません。</translation>
    </message>
    <message>
        <source>They can&apos;t be removed from this game.</source>
        <translation>このゲームからは退出させられません。</translation>
    </message>
    <message>
        <source>That works only at a table that isn&apos;t listed.</source>
        <translation>ロビーに公開していないテーブルでのみ使えます。</translation>
    </message>
    <message>
        <source>Someone has just sat down.</source>
        <translation>ちょうど、だれかが席に着きました。</translation>
    </message>
    <message>
        <source>This link has been used, or is too old. Ask for a new one on your other device.</source>
        <translation>このリンクは使用済みか、期限切れです。もとの端末で新しいリンクを出してください。</translation>
    </message>
    <message>
        <source>You are playing this game on another device.</source>
        <translation>このゲームは、別の端末で続けています。</translation>
    </message>
    <message>
        <source>Someone here has an older version of the game, which doesn&apos;t know this rule.</source>
        <translation>このルールに対応していない、古いバージョンの人がいます。</translation>
    </message>
    <message>
        <source>This address works only with a table&apos;s invite link.</source>
        <translation>このアドレスは、テーブルの招待リンクからのみ使えます。</translation>
    </message>
    <message>
        <source>That was not sent: the game moved on while you were offline.</source>
        <translation>送信されませんでした。接続が切れている間に、ゲームが進みました。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached through the proxy %2. Check this PC&apos;s proxy settings.</source>
        <translation>プロキシ %2 経由で %1 に接続できません。このPCのプロキシ設定を確認してください。</translation>
    </message>
    <message>
        <source>This table needs a newer version of the game. Update it to play there.</source>
        <translation>このテーブルには新しいバージョンが必要です。アプリを更新してください。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::AnywhereConsent</name>
    <message>
        <source>Allow inviting friends from anywhere</source>
        <translation>遠くの友だちの招待を許可する</translation>
    </message>
    <message>
        <source>Switching this off closes your tables to the internet.</source>
        <translation>オフにすると、インターネットからテーブルに入れなくなります。</translation>
    </message>
    <message>
        <source>Edit the list of services</source>
        <translation>サービス一覧を編集</translation>
    </message>
    <message>
        <source>Can&apos;t invite from anywhere</source>
        <translation>遠くの友だちを招待できません</translation>
    </message>
    <message>
        <source>Ask an adult before inviting from anywhere</source>
        <translation>遠くの友だちを招待する前に、大人の人に聞いてください</translation>
    </message>
    <message>
        <source>I&apos;m an adult, and I agree</source>
        <translation>私は大人で、同意します</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Couldn&apos;t save the list of services</source>
        <translation>サービス一覧を保存できませんでした</translation>
    </message>
    <message>
        <source>Open this file in a text editor</source>
        <translation>このファイルをテキストエディターで開いてください</translation>
    </message>
</context>
<context>
    <name>diamond::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>The arrow keys go from piece to piece. Enter picks one, and then its target. Escape puts it down.</source>
        <translation>矢印キーで駒を選び、Enterで持ちます。続けて行き先を選び、Enterで動かします。Escで駒を戻します。</translation>
    </message>
    <message>
        <source>This piece can&apos;t move just now.</source>
        <translation>この駒は、今は動かせません。</translation>
    </message>
    <message>
        <source>Pick one of your pieces first.</source>
        <translation>先に自分の駒を選んでください。</translation>
    </message>
    <message>
        <source>%1, %2, picked</source>
        <translation>%1、%2、選択中</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1、空き</translation>
    </message>
    <message>
        <source>%1, target: a step</source>
        <translation>%1、行き先：1つ進む</translation>
    </message>
    <message>
        <source>%1, target: one hop</source>
        <translation>%1、行き先：ジャンプ1回</translation>
    </message>
    <message>
        <source>%1, target: %2 hops</source>
        <translation>%1、行き先：ジャンプ%2回</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>あなたのゴール</translation>
    </message>
    <message>
        <source>%1, %2&apos;s throne</source>
        <translation>%1、%2の玉座</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ChatPanel</name>
    <message>
        <source>Say something</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>More phrases, and mute</source>
        <translation>ほかの定型文とミュート</translation>
    </message>
    <message>
        <source>Phrases only here</source>
        <translation>定型文のみ使えます</translation>
    </message>
    <message>
        <source>Mute everyone</source>
        <translation>全員をミュート</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1さんをミュート</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1さんを退出させる…</translation>
    </message>
    <message>
        <source>Not sent yet: %1</source>
        <translation>まだ送られていません：%1</translation>
    </message>
    <message>
        <source>%1 (watching)</source>
        <translation>%1（観戦）</translation>
    </message>
</context>
<context>
    <name>diamond::ui::FarReach</name>
    <message>
        <source>Your table %1 has a new link. Go back to it to send the link to your friends.</source>
        <translation>テーブル %1 のリンクが変わりました。テーブルに戻って、友だちに新しいリンクを送ってください。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::GameCard</name>
    <message>
        <source>Dismiss</source>
        <translation>一覧から外す</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>別のウィンドウで開いています</translation>
    </message>
    <message>
        <source>Return to your table</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>テーブル %1</translation>
    </message>
    <message>
        <source>Waiting to start</source>
        <translation>スタート待ち</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>Can&apos;t be reached just now</source>
        <translation>今は接続できません</translation>
    </message>
    <message>
        <source>Not found at its address</source>
        <translation>テーブルが見つかりません</translation>
    </message>
    <message>
        <source>Offline · %1</source>
        <translation>オフライン · %1</translation>
    </message>
    <message>
        <source>Hosted here · %1</source>
        <translation>このPCで開催 · %1</translation>
    </message>
    <message>
        <source>Online · %1</source>
        <translation>オンライン · %1</translation>
    </message>
</context>
<context>
    <name>diamond::ui::GameList</name>
    <message>
        <source>Your games</source>
        <translation>途中のゲーム</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Games</name>
    <message>
        <source>Its file is damaged.</source>
        <translation>ファイルが壊れています。</translation>
    </message>
    <message>
        <source>Another window has just opened this game.</source>
        <translation>このゲームは、たった今、別のウィンドウで開かれました。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HistoryModel</name>
    <message>
        <source>A record that can&apos;t be read</source>
        <translation>読み込めない棋譜</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中まで</translation>
    </message>
    <message>
        <source>%1 can&apos;t be deleted: %2</source>
        <translation>%1 を削除できません：%2</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HistoryScreen</name>
    <message>
        <source>Past games</source>
        <translation>これまでのゲーム</translation>
    </message>
    <message>
        <source>The games that you finish will be kept here.</source>
        <translation>遊び終えたゲームがここに残ります。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Replay and review</source>
        <translation>再生して振り返る</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Find a player, a board or a date</source>
        <translation>名前・盤・日付で探す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>No game fits that.</source>
        <translation>当てはまるゲームはありません。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HomeScreen</name>
    <message>
        <source>Diamond Game</source>
        <translation>ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>Hop across the star, and fill your goal first.</source>
        <translation>星の上を跳び越して、ゴールへいちばん乗り！</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>こんにちは、%1さん！</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>お名前は？</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊び方を覚える</translation>
    </message>
    <message>
        <source>New here? It takes three minutes.</source>
        <translation>初めての人はこちら。3分でわかります。</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUと遊ぶ</translation>
    </message>
    <message>
        <source>Easy, Normal or Hard</source>
        <translation>やさしい・ふつう・強い</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>Two or three at this PC</source>
        <translation>このPCで2〜3人</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>オンライン</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>テーブルを作る</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>友だちを招待</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>Paste an invite link</source>
        <translation>招待リンクを貼り付け</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>すぐに対戦</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次の相手：%1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>毎日新しい問題</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HostCommand</name>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Hosting</name>
    <message>
        <source>A newer version of the game saved this PC&apos;s tables. Update to host here.</source>
        <translation>このPCのテーブルは新しいバージョンで保存されています。アプリを更新してください。</translation>
    </message>
    <message>
        <source>The file that holds this PC&apos;s tables can&apos;t be used. It has been left as it is.</source>
        <translation>このPCのテーブルを保存したファイルが使えません。ファイルはそのまま残してあります。</translation>
    </message>
    <message>
        <source>This PC can&apos;t listen for guests.</source>
        <translation>このPCでは参加者を待ち受けられません。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::InviteCard</name>
    <message>
        <source>Invite link</source>
        <translation>招待リンク</translation>
    </message>
    <message>
        <source>The invite link as a QR code</source>
        <translation>招待リンクのQRコード</translation>
    </message>
    <message>
        <source>This PC&apos;s address</source>
        <translation>このPCのアドレス</translation>
    </message>
    <message>
        <source>Only this PC can reach this table.</source>
        <translation>このテーブルには、このPCからしか入れません。</translation>
    </message>
    <message>
        <source>Only people on the same Wi-Fi or network can reach this table, while this app is open.</source>
        <translation>このアプリを開いている間、同じWi-Fiやネットワークにいる人だけが入れます。</translation>
    </message>
    <message>
        <source>Only people on the same Wi-Fi or network can reach this table.</source>
        <translation>同じWi-Fiやネットワークにいる人だけが入れます。</translation>
    </message>
    <message>
        <source>Anyone with the link can reach this PC, if its firewall lets them, while this app is open.</source>
        <translation>このアプリを開いている間、ファイアウォールが許可していれば、リンクを知っている人はだれでも入れます。</translation>
    </message>
    <message>
        <source>Anyone with the link can come, in the app or in a phone&apos;s browser.</source>
        <translation>リンクを知っている人なら、アプリからもスマホのブラウザからも入れます。</translation>
    </message>
    <message>
        <source>Copy the link for people nearby</source>
        <translation>近くの人用のリンクをコピー</translation>
    </message>
    <message>
        <source>Link copied. It works on this Wi-Fi or network.</source>
        <translation>リンクをコピーしました。同じWi-Fiやネットワークで使えます。</translation>
    </message>
    <message>
        <source>The link has changed. Send this one to anyone who has only the old one.</source>
        <translation>リンクが変わりました。前のリンクしかない人には、こちらを送ってください。</translation>
    </message>
    <message>
        <source>If the link changes, a phone that was cut off can&apos;t get its seat back while the table is in the lobby.</source>
        <translation>ロビーに公開していると、リンクが変わったとき、切断されたスマホに席を戻せません。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::JoinScreen</name>
    <message>
        <source>Invite link</source>
        <translation>招待リンク</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invite link</source>
        <translation>友だちの招待リンクを貼り付けてください</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>貼り付けて参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>That is too much text. Paste only the message with the link.</source>
        <translation>文章が長すぎます。リンクのあるメッセージだけを貼り付けてください。</translation>
    </message>
    <message>
        <source>There is no invite link in that. A link ends in /t/ and eight letters or digits.</source>
        <translation>招待リンクが見つかりません。リンクは /t/ と8文字の英数字で終わります。</translation>
    </message>
    <message>
        <source>The whole message is fine. For a table nearby, its code is enough.</source>
        <translation>メッセージをまるごと貼り付けても大丈夫です。近くのテーブルなら、コードだけでも参加できます。</translation>
    </message>
    <message>
        <source>Looking for table %1…</source>
        <translation>テーブル %1 を探しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>A code alone finds only a table that is nearby, and none has this one. Check the code, or ask for the whole link.</source>
        <translation>コードだけで見つかるのは近くのテーブルですが、このコードのテーブルはありません。コードを確かめるか、リンク全体を送ってもらってください。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LadderPath</name>
    <message>
        <source>Stars: %1</source>
        <translation>星：%1</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>相手</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LadderScreen</name>
    <message>
        <source>Length of the game</source>
        <translation>ゲームの長さ</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>長い</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短い</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>勝ち抜き</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Stars: %1</source>
        <translation>星：%1</translation>
    </message>
    <message>
        <source>This one suits you.</source>
        <translation>おすすめの相手です。</translation>
    </message>
    <message>
        <source>Win to earn stars.</source>
        <translation>勝つと星がもらえます。</translation>
    </message>
    <message>
        <source>Win with no help for another star.</source>
        <translation>手助けなしで勝つと、星が増えます。</translation>
    </message>
    <message>
        <source>Win by a long way for the third star.</source>
        <translation>大きく差をつけると、星3つです。</translation>
    </message>
    <message>
        <source>You have all three stars.</source>
        <translation>星が3つそろいました。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日のパズル</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LessonScreen</name>
    <message>
        <source>Skip the lesson</source>
        <translation>レッスンを飛ばす</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>レッスン %1／%2</translation>
    </message>
    <message>
        <source>The star is on %1.</source>
        <translation>星は %1 にあります。</translation>
    </message>
    <message>
        <source>That is a move too, but not to the star. Try again!</source>
        <translation>その動きもできますが、目指すのは星です。もう一回！</translation>
    </message>
    <message>
        <source>You win! Now you know all the moves.</source>
        <translation>あなたの勝ち！これで動かし方はばっちりです。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終わる</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>Show me again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>見てみよう！</translation>
    </message>
    <message>
        <source>Ready for a short game on the small board?</source>
        <translation>小さい盤で、短いゲームを遊んでみませんか？</translation>
    </message>
    <message>
        <source>Play a short game</source>
        <translation>短いゲームで遊ぶ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>テーブル一覧</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦する</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>すぐに対戦</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>テーブルを作る</translation>
    </message>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>募集中 %1／%2人</translation>
    </message>
    <message>
        <source>%1 playing</source>
        <translation>%1人で対戦中</translation>
    </message>
    <message>
        <source>Ask your friend to switch on “List in the lobby”, or open a table yourself.</source>
        <translation>友だちに「ロビーに公開する」をオンにしてもらうか、自分でテーブルを作りましょう。</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUと遊ぶ</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>近く</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>テーブルを探しています…</translation>
    </message>
    <message>
        <source>No table is listed just now.</source>
        <translation>公開中のテーブルは、今はありません。</translation>
    </message>
    <message>
        <source>Tables on this network, and on %1</source>
        <translation>同じネットワークと %1 のテーブル</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>同じネットワークのテーブル</translation>
    </message>
</context>
<context>
    <name>diamond::ui::MainWindow</name>
    <message>
        <source>You are no longer at the table</source>
        <translation>テーブルから退出しました</translation>
    </message>
    <message>
        <source>● Your turn – Diamond Game</source>
        <translation>● あなたの番 – ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>Diamond Game</source>
        <translation>ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>It is your turn.</source>
        <translation>あなたの番です。</translation>
    </message>
    <message>
        <source>This time you are %1.</source>
        <translation>今回のあなたの色は%1です。</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1さんが「もう一度」を希望しています。</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1さんから「待った」のお願いです。</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Your last game can&apos;t be continued</source>
        <translation>前回のゲームを再開できません</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>設定(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>棋譜をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>The game&apos;s record is copied.</source>
        <translation>棋譜をコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Paste a game or an invite link</source>
        <translation>棋譜や招待リンクを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>前の手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>次の手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>効果音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>このアプリについて(&amp;A)</translation>
    </message>
    <message>
        <source>Diamond Game %1</source>
        <translation>ダイヤモンドゲーム %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1.</source>
        <translation>MITライセンスのフリーソフトウェアです。Qt %1 を使用しています。</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>降参(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>もう一度(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Withdraw my request</source>
        <translation>お願いを取り消す(&amp;W)</translation>
    </message>
    <message>
        <source>Copy the &amp;invite link</source>
        <translation>招待リンクをコピー(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Continue on another device…</source>
        <translation>別の端末で続ける(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Leave this table for good</source>
        <translation>このテーブルをやめる(&amp;L)</translation>
    </message>
    <message>
        <source>Show the link and its &amp;QR code…</source>
        <translation>リンクとQRコードを表示(&amp;Q)…</translation>
    </message>
</context>
<context>
    <name>diamond::ui::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>To the latest move</source>
        <translation>最新の手へ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::OnlineCard</name>
    <message>
        <source>Continue on another device</source>
        <translation>別の端末で続ける</translation>
    </message>
    <message>
        <source>Invite link</source>
        <translation>招待リンク</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PackTile</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1／%2クリア</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PlayerCard</name>
    <message>
        <source>%1/%2 home</source>
        <translation>ゴール %1/%2</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ProgressScreen</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>成績を消す…</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解いたパズル</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>勝った回数</translation>
    </message>
    <message>
        <source>Hops in the longest chain</source>
        <translation>最高の連続ジャンプ</translation>
    </message>
    <message>
        <source>Fewest moves: %1</source>
        <translation>最少手数：%1</translation>
    </message>
    <message>
        <source>Who has beaten whom</source>
        <translation>みんなの対戦成績</translation>
    </message>
    <message>
        <source>Erase the progress of %1?</source>
        <translation>%1さんの成績を消しますか？</translation>
    </message>
    <message>
        <source>Their stars, puzzles and wins go for good. Their games stay in the History.</source>
        <translation>星、パズル、対戦成績が消えて、もとに戻せません。ゲームは履歴に残ります。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PromptBar</name>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>接続が切れました。再接続しています…</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1さんから「待った」のお願いです。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>いいよ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Waiting for the others to allow the takeback…</source>
        <translation>「待った」の返事を待っています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1さんは席を外しています。</translation>
    </message>
    <message>
        <source>Let a CPU stand in</source>
        <translation>CPUに任せる</translation>
    </message>
    <message>
        <source>The host may have closed the game.</source>
        <translation>ホストがアプリを閉じたのかもしれません。</translation>
    </message>
    <message>
        <source>A CPU is playing for you.</source>
        <translation>CPUがあなたの代わりに動かしています。</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>戻りました</translation>
    </message>
    <message>
        <source>The others are waiting. Move soon, or they can let a CPU play for you.</source>
        <translation>みんなが待っています。このままだと、CPUが代わりに動かすことがあります。</translation>
    </message>
    <message>
        <source>Your resignation has not been sent yet.</source>
        <translation>降参はまだ送られていません。</translation>
    </message>
    <message>
        <source>What you did will be sent once it is back.</source>
        <translation>今の操作は、つながったら送られます。</translation>
    </message>
    <message>
        <source>%1 is away, and %2 has come to watch. Is it the same person?</source>
        <translation>%1さんが離席中で、%2さんが観戦に来ました。同じ人ですか？</translation>
    </message>
    <message>
        <source>Give them the seat</source>
        <translation>席を渡す</translation>
    </message>
    <message>
        <source>Use a CPU</source>
        <translation>CPUに任せる</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t moved for a long time.</source>
        <translation>%1さんが長い間動かしていません。</translation>
    </message>
    <message>
        <source>Is the seat of someone who is away yours? A player here can hand it back to you.</source>
        <translation>離席中の席は、あなたの席ですか？ 遊んでいる人に頼むと、返してもらえます。</translation>
    </message>
    <message>
        <source>If it stays down, ask for a new link.</source>
        <translation>つながらないときは、新しいリンクをもらってください。</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>別の人です</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PuzzleScreen</name>
    <message>
        <source>dddd, d MMMM</source>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>手助け</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>You have solved them all!</source>
        <translation>全部解けました！</translation>
    </message>
    <message>
        <source>That&apos;s it! Well done.</source>
        <translation>正解！ よくできました。</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>惜しい！ もう一回。</translation>
    </message>
    <message>
        <source>Here is the answer. Follow it to the star.</source>
        <translation>これが答えです。線のとおりに、星まで動かそう。</translation>
    </message>
    <message>
        <source>Move this piece. Where should it go?</source>
        <translation>この駒を動かそう。どこへ行けばいいかな？</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1手目（全%2手）</translation>
    </message>
    <message>
        <source>Steps forward: %1 of %2</source>
        <translation>進んだ歩数：%1／%2</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終わる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PuzzlesScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>もう一度解く</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>解いてみる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ReachBanner</name>
    <message>
        <source>Invite friends</source>
        <translation>友だちを招待</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>This table has a new link. Send it to anyone who has dropped out.</source>
        <translation>このテーブルのリンクが変わりました。接続が切れた人に送ってください。</translation>
    </message>
    <message>
        <source>Far-away friends can&apos;t reach this table.</source>
        <translation>遠くの友だちはこのテーブルにつながりません。</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>リンクを表示</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ReachChoice</name>
    <message>
        <source>Who can come</source>
        <translation>参加できる人</translation>
    </message>
    <message>
        <source>People nearby</source>
        <translation>近くの人</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこからでも</translation>
    </message>
    <message>
        <source>Looking for a way</source>
        <translation>つなぎ方を探しています</translation>
    </message>
    <message>
        <source>This can take a minute.</source>
        <translation>1分ほどかかることがあります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>No way was found to let far-away friends in.</source>
        <translation>遠くの友だちとつなぐ方法が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度試す</translation>
    </message>
    <message>
        <source>Close the table to far-away friends?</source>
        <translation>遠くの友だちが入れないようにしますか？</translation>
    </message>
    <message>
        <source>Anyone who came from the internet is cut off, and their link stops working.</source>
        <translation>インターネットから参加している人は切断され、そのリンクは使えなくなります。</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>入れないようにする</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ResultsCard</name>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1さんが「もう一度」を希望しています。</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>%1さんの返事を待っています…</translation>
    </message>
    <message>
        <source>See it again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>pieces ahead</source>
        <translation>駒の差</translation>
    </message>
    <message>
        <source>pieces home</source>
        <translation>ゴールした駒</translation>
    </message>
    <message>
        <source>Best chain: %1 hops</source>
        <translation>最高の連続ジャンプ：%1回</translation>
    </message>
    <message>
        <source>I&apos;ve changed my mind</source>
        <translation>やっぱりやめる</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>やめておく</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ReviewScreen</name>
    <message>
        <source>Reviewing…</source>
        <translation>分析しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>このゲームを分析する</translation>
    </message>
    <message>
        <source>Worst moves</source>
        <translation>惜しかった手</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Lead, in moves</source>
        <translation>リード（手数）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>分析が終わりました。</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>もっといい手がありました</translation>
    </message>
    <message>
        <source>about half a move</source>
        <translation>半手ほど</translation>
    </message>
    <message>
        <source>about a move</source>
        <translation>1手ほど</translation>
    </message>
    <message>
        <source>about %1 moves</source>
        <translation>%1手ほど</translation>
    </message>
    <message>
        <source>Going to the star would have saved %1.</source>
        <translation>星へ動かせば、%1早くなりました。</translation>
    </message>
    <message>
        <source>Round %1: %2
Cost %3</source>
        <translation>%1巡目：%2
%3の損</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RoomScreen</name>
    <message>
        <source>Turn timer</source>
        <translation>1手の制限時間</translation>
    </message>
    <message>
        <source>List in the lobby</source>
        <translation>ロビーに公開する</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>テーブル %1</translation>
    </message>
    <message>
        <source>Anyone can join a listed table, so its chat has only the phrases.</source>
        <translation>公開テーブルにはだれでも入れるため、チャットは定型文だけになります。</translation>
    </message>
    <message>
        <source>Waiting for a rival. The game starts when the seats are full.</source>
        <translation>相手を待っています。席が埋まると始まります。</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>ホストが始めるのを待っています。</translation>
    </message>
    <message>
        <source>Everyone is here.</source>
        <translation>全員そろいました。</translation>
    </message>
    <message>
        <source>Send the link to your friends, and they will appear here.</source>
        <translation>リンクを送ると、友だちがここに表示されます。</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>観戦：%1人</translation>
    </message>
    <message>
        <source>Start, with CPUs in the empty seats</source>
        <translation>空席にCPUを入れてスタート</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>別の端末で続ける</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>席を空ける</translation>
    </message>
    <message>
        <source>Anyone on this network can find and join a listed table, so its chat has only the phrases.</source>
        <translation>公開テーブルには同じネットワークのだれでも入れるため、チャットは定型文だけになります。</translation>
    </message>
    <message>
        <source>Play a CPU instead</source>
        <translation>代わりにCPUと遊ぶ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Roster</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>1回休み</translation>
    </message>
    <message>
        <source>CPU stands in</source>
        <translation>CPUが代行中</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>手番</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RulesEditor</name>
    <message>
        <source>More options</source>
        <translation>詳しい設定</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RulesScreen</name>
    <message>
        <source>Try the lesson</source>
        <translation>レッスンで試す</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The star has %1 holes. Each player has %2 pieces: one King, and ordinary pieces.</source>
        <translation>星形の盤には穴が%1個あります。駒は1人%2個で、1つが王駒、残りが子駒です。</translation>
    </message>
    <message>
        <source>The star has %1 holes. Each player has %2 pieces.</source>
        <translation>星形の盤には穴が%1個あります。駒は1人%2個です。</translation>
    </message>
    <message>
        <source>Two or three players · Ages six and up · 15 to 25 minutes</source>
        <translation>2〜3人・6歳以上・15〜25分</translation>
    </message>
    <message>
        <source>Take turns to move one piece, red first. Nothing is ever captured: it is a race to the other side.</source>
        <translation>赤から順番に、駒を1つずつ動かします。駒を取ることはありません。向かい側までの競走です。</translation>
    </message>
    <message>
        <source>Our house rule: if nobody gains ground for %1 rounds, the game ends, and the nearest to their goal wins.</source>
        <translation>このアプリだけのルール：%1巡の間だれも前に進まないとゲームは終わり、ゴールにいちばん近い人が勝ちます。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>そのほかの決まり</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SaveWarnings</name>
    <message>
        <source>Your settings weren&apos;t saved</source>
        <translation>設定を保存できませんでした</translation>
    </message>
    <message>
        <source>They last until you quit.</source>
        <translation>アプリを終了するまでは有効です。</translation>
    </message>
    <message>
        <source>The game wasn&apos;t saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>You can play on. Saving is tried again with every move.</source>
        <translation>このまま遊べます。1手ごとに保存をやり直します。</translation>
    </message>
    <message>
        <source>Nothing can be saved</source>
        <translation>何も保存できません</translation>
    </message>
    <message>
        <source>You can play, but new games and settings are lost when you quit.</source>
        <translation>このまま遊べますが、新しいゲームや設定は、終了すると失われます。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Scorebook</name>
    <message>
        <source>A newer version of the game keeps your progress. Update to add to it.</source>
        <translation>成績は新しいバージョンで保存されています。記録を続けるには、アプリを更新してください。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Screen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SeatChoice</name>
    <message>
        <source>Name for %1</source>
        <translation>%1の名前</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>%1: a person, or a CPU of this level</source>
        <translation>%1：人、またはCPUの強さ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>ハンデなし</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>ハンデ：%1</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SeatRow</name>
    <message>
        <source>Sit here</source>
        <translation>ここに座る</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>観戦する</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>退出させる</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>No CPU</source>
        <translation>CPUなし</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>At this PC</source>
        <translation>このPC</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>その人の名前</translation>
    </message>
    <message>
        <source>Who else is at this PC?</source>
        <translation>いっしょに遊ぶのはだれですか？</translation>
    </message>
    <message>
        <source>You will take turns with the same mouse and keyboard.</source>
        <translation>同じマウスとキーボードを交代で使います。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Add a second person at this screen</source>
        <translation>この画面でもう1人遊ぶ</translation>
    </message>
    <message>
        <source>Choose from the ladder</source>
        <translation>勝ち抜きの相手から選ぶ</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>ハンデなし</translation>
    </message>
    <message>
        <source>Head start: %1 pieces</source>
        <translation>ハンデ：駒%1個</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Settings</name>
    <message>
        <source>Your settings can&apos;t be saved to %1.</source>
        <translation>設定を %1 に保存できません。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SettingsScreen</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Turn the board to each person at this PC</source>
        <translation>手番の人に合わせて盤を回す</translation>
    </message>
    <message>
        <source>Show the holes&apos; names</source>
        <translation>穴の名前を表示する</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>That is not an address. One looks like relay.example.org, or 192.168.0.5:28181.</source>
        <translation>アドレスとして読めません。relay.example.org や 192.168.0.5:28181 のように入力してください。</translation>
    </message>
    <message>
        <source>Your tables open on %1.</source>
        <translation>テーブルは %1 に作られます。</translation>
    </message>
    <message>
        <source>You need no relay: without one, your tables open on this PC.</source>
        <translation>サーバーは、なくてもかまいません。その場合、テーブルはこのPCに作られます。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Paste any of its links</source>
        <translation>そのサーバーのリンクを貼り付け</translation>
    </message>
    <message>
        <source>Your own server (relay)</source>
        <translation>自分のサーバー</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SetupScreen</name>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUと遊ぶ</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから遊ぶ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Nobody here is a person. You can watch the CPUs play.</source>
        <translation>人がだれもいません。CPU同士のゲームを観戦できます。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦する</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Sheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>diamond::ui::StandingsGraph</name>
    <message>
        <source>Each player&apos;s lead, in moves, over the course of the game</source>
        <translation>各プレイヤーのリード（手数）の移り変わり</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableActions</name>
    <message>
        <source>Take back</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableNews</name>
    <message>
        <source>%1 said no.</source>
        <translation>%1さんに断られました。</translation>
    </message>
    <message>
        <source>Your time ran out, so %1 was played for you.</source>
        <translation>時間切れのため、代わりに %1 と動かしました。</translation>
    </message>
    <message>
        <source>%1 ran out of time, so %2 was played for them.</source>
        <translation>%1さんが時間切れのため、代わりに %2 と動かしました。</translation>
    </message>
    <message>
        <source>Your move was taken back.</source>
        <translation>あなたの手を戻しました。</translation>
    </message>
    <message>
        <source>%1 took a move back.</source>
        <translation>%1さんが手を戻しました。</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>あなたは降参しました。</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1さんが降参しました。</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1さんが席を離れました。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1さんが戻りました。</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>あなたがホストになりました。</translation>
    </message>
    <message>
        <source>%1 is the host now.</source>
        <translation>%1さんがホストになりました。</translation>
    </message>
    <message>
        <source>A CPU is playing for you.</source>
        <translation>CPUがあなたの代わりに動かしています。</translation>
    </message>
    <message>
        <source>A CPU is playing for %1.</source>
        <translation>CPUが%1さんの代わりに動かしています。</translation>
    </message>
    <message>
        <source>You are playing again.</source>
        <translation>あなたはゲームに戻りました。</translation>
    </message>
    <message>
        <source>%1 is playing again.</source>
        <translation>%1さんがゲームに戻りました。</translation>
    </message>
    <message>
        <source>You can&apos;t move, so your turn is skipped.</source>
        <translation>動かせる駒がないので、あなたは1回休みです。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, so their turn is skipped.</source>
        <translation>%1は動けないので、1回休みです。</translation>
    </message>
    <message>
        <source>You can&apos;t move, so you are out.</source>
        <translation>動かせる駒がないので、あなたは脱落です。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is out.</source>
        <translation>%1は動けないので、脱落です。</translation>
    </message>
    <message>
        <source>The others are waiting for your move.</source>
        <translation>みんながあなたの手を待っています。</translation>
    </message>
    <message>
        <source>%1 has been reminded to move.</source>
        <translation>%1さんに、番が来ていることを知らせました。</translation>
    </message>
    <message>
        <source>The seat is yours.</source>
        <translation>あなたの席になりました。</translation>
    </message>
    <message>
        <source>%1 has taken the seat.</source>
        <translation>%1さんが席に着きました。</translation>
    </message>
    <message>
        <source>The host has removed %1.</source>
        <translation>ホストが%1さんを退出させました。</translation>
    </message>
    <message>
        <source>Only CPUs were left racing, so the game has ended.</source>
        <translation>残りがCPUだけになったので、ゲームを終了しました。</translation>
    </message>
    <message>
        <source>The game has begun, so you are watching.</source>
        <translation>ゲームが始まっているので、観戦になります。</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>席がすべて埋まっているので、観戦になります。</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>リンクのQRコード</translation>
    </message>
    <message>
        <source>Link for your other device</source>
        <translation>別の端末で開くリンク</translation>
    </message>
    <message>
        <source>Link copied. Open it on your other device.</source>
        <translation>リンクをコピーしました。別の端末で開いてください。</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>別の端末で続ける</translation>
    </message>
    <message>
        <source>Scan this, or open the link there. It works once, for %1 minutes. Whoever opens it gets your seat.</source>
        <translation>これを読み取るか、リンクを開いてください。%1分の間、1回だけ使えます。開いた人があなたの席に着きます。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableScreen</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Nobody is gaining ground.
Rounds left: %1</source>
        <translation>だれも前に進んでいません。
あと%1巡で終了</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>いい手を探しています…</translation>
    </message>
    <message>
        <source>The best chain, once more!</source>
        <translation>最高の連続ジャンプをもう一度！</translation>
    </message>
    <message>
        <source>Try this! Click the star to move.</source>
        <translation>星をクリックすると動きます。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Tables</name>
    <message>
        <source>You have joined this table from somewhere else.</source>
        <translation>別の場所からこのテーブルに入りました。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Tick</name>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>diamond::ui::WhoPlaysBox</name>
    <message>
        <source>Who is playing</source>
        <translation>遊ぶ人</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>ほかの人…</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>その人の名前</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>遊ぶのはだれですか？</translation>
    </message>
    <message>
        <source>Each person has stars and puzzles of their own.</source>
        <translation>星とパズルの記録は、1人ずつ別になります。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
</TS>
