<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Examples</name>
    <message>
        <source>Step</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>A piece can step to an empty hole next to it, in any direction.</source>
        <translation>駒は、となりのあいている穴へすすめます。どの向きでもかまいません。</translation>
    </message>
    <message>
        <source>Click the red piece. Then click the star.</source>
        <translation>赤い駒をクリックしてから、星をクリックしよう。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>とびこす</translation>
    </message>
    <message>
        <source>A piece can hop over one piece next to it, of any colour, into the empty hole behind.</source>
        <translation>となりの駒を1つとびこして、その先のあいている穴に入れます。何色の駒でもとびこせます。</translation>
    </message>
    <message>
        <source>Hop over the yellow piece, to the star.</source>
        <translation>黄色の駒をとびこして、星まで行こう。</translation>
    </message>
    <message>
        <source>Hop again and again</source>
        <translation>つづけてとぶ</translation>
    </message>
    <message>
        <source>In one move you can hop as often as you like, and stop after any hop. Steps and hops don&apos;t mix.</source>
        <translation>1回の番で何回でもつづけてとべて、すきなところで止まれます。「すすむ」とはまぜられません。</translation>
    </message>
    <message>
        <source>Pick the piece in the ring, and click the star. It will hop three times.</source>
        <translation>輪のついた駒をえらんで、星をクリックしよう。3回つづけてとぶよ。</translation>
    </message>
    <message>
        <source>The King&apos;s long hop</source>
        <translation>王駒の大ジャンプ</translation>
    </message>
    <message>
        <source>The King wears the crown. It can hop over a whole row of pieces at once.</source>
        <translation>かんむりのついた駒が王駒です。一列にならんだ子駒を、まとめてとびこせます。</translation>
    </message>
    <message>
        <source>Fly your King over all three.</source>
        <translation>王駒で、3つまとめてとびこそう。</translation>
    </message>
    <message>
        <source>Nobody hops a King</source>
        <translation>王駒の上はとびこせない</translation>
    </message>
    <message>
        <source>No piece can hop over a King, not even over its own.</source>
        <translation>どの駒も、王駒をとびこすことはできません。自分の王駒でも同じです。</translation>
    </message>
    <message>
        <source>The yellow King is in the way. Hop over the other piece.</source>
        <translation>黄色の王駒が通せんぼ。子駒のほうをとびこそう。</translation>
    </message>
    <message>
        <source>Other colours&apos; camps</source>
        <translation>ほかの色の陣地</translation>
    </message>
    <message>
        <source>You can hop through another colour&apos;s camp, but you can&apos;t stop there.</source>
        <translation>ほかの色の陣地は、とんで通りぬけられますが、止まることはできません。</translation>
    </message>
    <message>
        <source>Hop into the green camp and out again, all in one move.</source>
        <translation>緑の陣地にとびこんで、そのまま外へとび出そう。</translation>
    </message>
    <message>
        <source>Fill the goal</source>
        <translation>ゴールをうめよう</translation>
    </message>
    <message>
        <source>Your goal is the camp across the board. Fill it first, and you win.</source>
        <translation>むかいがわの陣地がゴールです。いちばん先にうめた人の勝ちです。</translation>
    </message>
    <message>
        <source>One piece is missing. Bring it home!</source>
        <translation>あと1つ。ゴールに入れよう！</translation>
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
        <source>Leave the table?</source>
        <translation>テーブルを離れますか？</translation>
    </message>
    <message>
        <source>This PC holds the table. Your guests can&apos;t play on until you return to it.</source>
        <translation>テーブルはこのPCで動いています。あなたが戻るまで、ほかの人は続きを遊べません。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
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
        <source>If you leave for now, your seat is kept, and the others can let a CPU stand in.</source>
        <translation>いったん離れても席は残ります。その間、ほかの人はCPUに代わりをさせることができます。</translation>
    </message>
    <message>
        <source>Leave for now</source>
        <translation>いったん離れる</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>投了して退出</translation>
    </message>
    <message>
        <source>Link copied. Paste it to your friends.</source>
        <translation>リンクをコピーしました。友だちに送りましょう。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 を退出させますか？</translation>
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
        <source>Nobody has joined yet. If you leave, your invite link stops working.</source>
        <translation>まだだれも来ていません。退出すると、招待リンクは使えなくなります。</translation>
    </message>
    <message>
        <source>This PC holds the table, so it closes for your guests too.</source>
        <translation>テーブルはこのPCで動いているので、ほかの人のテーブルも閉じます。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Forget this table</source>
        <translation>このテーブルをやめる</translation>
    </message>
    <message>
        <source>You will leave this table.</source>
        <translation>いまのテーブルからは退出します。</translation>
    </message>
    <message>
        <source>The game on the board is saved, so you can come back to it.</source>
        <translation>いまのゲームは保存されているので、あとで続きを遊べます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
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
        <translation>駒をえらぼう。点は「とびこす」、輪は「すすむ」。</translation>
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
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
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
    <name>Profile</name>
    <message>
        <source>The file is kept as %1</source>
        <translation>ファイルは %1 に残してあります。</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>%1 can&apos;t be read: %2</source>
        <translation>%1 を読み込めません：%2</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written: %2</source>
        <translation>%1 に書き込めません：%2</translation>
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
        <translation>ゴールがうまりました。</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>投了で終わりました。</translation>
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
        <translation>はじめの盤面</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1巡目（全%2巡）</translation>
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
        <translation>つよい</translation>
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
        <translation>時間制限なし</translation>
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
        <translation>ちょっとまってね</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>たのしかった！</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>もう一回やろう！</translation>
    </message>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU（%1）</translation>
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
        <translation>王駒の上はとびこせません。</translation>
    </message>
    <message>
        <source>Only a King hops several pieces at once.</source>
        <translation>まとめてとびこせるのは王駒だけです。</translation>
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
        <translation>指し手として読めません。e1-f6 のように書いてください。</translation>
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
        <translation>このプレイヤーはすでにゴールしています。</translation>
    </message>
    <message>
        <source>This player can&apos;t resign here.</source>
        <translation>このプレイヤーはここでは投了できません。</translation>
    </message>
    <message>
        <source>It is too large. A record is at most 1 MiB.</source>
        <translation>大きすぎます。棋譜は 1 MiB までです。</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text.</source>
        <translation>UTF-8 または UTF-16 のテキストではありません。</translation>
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
        <translation>指し手の後にタグがあります。1つの棋譜に入るのは1局だけです。</translation>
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
        <translation>このコードのテーブルはありません。リンクがまちがっているか、テーブルが閉じられたようです。</translation>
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
        <translation>先にすべての席をうめてください。</translation>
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
        <translation>リレーが保存に失敗したため、何も変わっていません。ディスクがいっぱいかもしれません。</translation>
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
        <translation>このネットワークからのコードのまちがいが多すぎます。1分ほどしてからお試しください。</translation>
    </message>
    <message>
        <source>That can&apos;t be done just now.</source>
        <translation>今はできません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached. Check your connection. A table on a friend&apos;s PC needs you both on the same network.</source>
        <translation>%1 につながりません。接続を確認してください。友だちのPCのテーブルに入るには、同じネットワークにいる必要があります。</translation>
    </message>
    <message>
        <source>The certificate of %1 can&apos;t be trusted.</source>
        <translation>%1 の証明書は信頼できません。</translation>
    </message>
    <message>
        <source>%1 answers, but it is not a Diamond Game relay.</source>
        <translation>%1 はダイヤモンドゲームのリレーではありません。</translation>
    </message>
    <message>
        <source>The relay is too busy. Try again in a moment.</source>
        <translation>リレーが混み合っています。少ししてからお試しください。</translation>
    </message>
    <message>
        <source>This relay speaks a newer protocol. Update the game to play there.</source>
        <translation>このリレーは新しい通信方式を使っています。アプリを更新してください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
        <translation>矢印キーで駒を選び、Enter で持ちます。続けて行き先を選び、Enter で動かします。Esc で駒を戻します。</translation>
    </message>
    <message>
        <source>This piece can&apos;t move just now.</source>
        <translation>この駒は、今は動かせません。</translation>
    </message>
    <message>
        <source>Pick one of your pieces first.</source>
        <translation>先に自分の駒をえらんでね。</translation>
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
        <translation>%1、行き先：1つすすむ</translation>
    </message>
    <message>
        <source>%1, target: one hop</source>
        <translation>%1、行き先：1回とぶ</translation>
    </message>
    <message>
        <source>%1, target: %2 hops</source>
        <translation>%1、行き先：%2回とぶ</translation>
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
        <translation>%1 をミュート</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1 を退出させる…</translation>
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
        <translation>再生してふりかえる</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>A record that can&apos;t be read</source>
        <translation>読み込めない棋譜</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中まで</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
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
        <translation>星の上をとびこえて、ゴールへ一番乗り！</translation>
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
        <source>Return to your table</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Your last game can&apos;t be continued</source>
        <translation>前回のゲームを再開できません</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>あそびかたをおぼえる</translation>
    </message>
    <message>
        <source>New here? It takes three minutes.</source>
        <translation>はじめての人はこちら。3分でわかります。</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUとあそぶ</translation>
    </message>
    <message>
        <source>Easy, Normal or Hard</source>
        <translation>やさしい・ふつう・つよい</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなであそぶ</translation>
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
        <translation>招待リンクをはりつけ</translation>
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
        <translation>このPCで接続を受け付けることができません。</translation>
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
</context>
<context>
    <name>diamond::ui::JoinScreen</name>
    <message>
        <source>Invite link</source>
        <translation>招待リンク</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invite link</source>
        <translation>友だちの招待リンクをはりつけてください</translation>
    </message>
    <message>
        <source>The whole message is fine. The link will be found in it.</source>
        <translation>メッセージごとはりつけても大丈夫です。</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>はりつけて参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>That is too much text. Paste only the message with the link.</source>
        <translation>文章が長すぎます。リンクのあるメッセージだけをはりつけてください。</translation>
    </message>
    <message>
        <source>There is no invite link in that. A link ends in /t/ and eight letters or digits.</source>
        <translation>招待リンクが見つかりません。リンクは /t/ と8文字の英数字で終わります。</translation>
    </message>
    <message>
        <source>A code alone doesn&apos;t say where the table is. Ask for the whole link.</source>
        <translation>コードだけではテーブルの場所がわかりません。リンク全体を送ってもらってください。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LessonScreen</name>
    <message>
        <source>Skip the lesson</source>
        <translation>レッスンをとばす</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進みぐあい</translation>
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
        <translation>その動きもできるけど、めざすのは星だよ。もう一回！</translation>
    </message>
    <message>
        <source>You win! Now you know all the moves.</source>
        <translation>あなたの勝ち！これで動かしかたはばっちりです。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUとあそぶ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>おわる</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームにもどる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LobbyScreen</name>
    <message>
        <source>Relay</source>
        <translation>リレー</translation>
    </message>
    <message>
        <source>A relay&apos;s address</source>
        <translation>リレー（サーバー）のアドレス</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>A lobby lives on a relay</source>
        <translation>ロビーを見るにはリレーが必要です</translation>
    </message>
    <message>
        <source>Type a relay&apos;s address above. Or host a table on this PC, for people on your own network.</source>
        <translation>上の欄にリレーのアドレスを入力してください。同じネットワークの人と遊ぶなら、このPCでテーブルを作れます。</translation>
    </message>
    <message>
        <source>Host on this PC</source>
        <translation>このPCでテーブルを作る</translation>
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
        <source>Sit down</source>
        <translation>席に着く</translation>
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
        <source>That is not an address. One looks like relay.example.org, or 192.168.0.5:28181.</source>
        <translation>アドレスとして読めません。relay.example.org や 192.168.0.5:28181 のように入力してください。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続しています…</translation>
    </message>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>接続が切れました。再接続しています…</translation>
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
        <source>No table is listed just now. Quick play opens one, and waits for a rival.</source>
        <translation>今は公開テーブルがありません。「すぐに対戦」なら、テーブルを作って相手を待ちます。</translation>
    </message>
    <message>
        <source>Sit down at an open table, or watch a game.</source>
        <translation>募集中のテーブルに座るか、対戦を観戦しましょう。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::MainWindow</name>
    <message>
        <source>You are no longer at the table</source>
        <translation>テーブルから退出しました</translation>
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
        <source>%1 said no.</source>
        <translation>%1に断られました。</translation>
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
        <source>Quit while guests are seated?</source>
        <translation>席に着いている人がいます。終了しますか？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>This time you are %1.</source>
        <translation>今回のあなたの色は%1です。</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1から再戦のお誘いです。</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1から「待った」のお願いです。</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>テーブルにもどる</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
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
        <translation>元に戻す(&amp;U)</translation>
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
    <name>diamond::ui::PlayerCard</name>
    <message>
        <source>%1/%2 home</source>
        <translation>ゴール %1/%2</translation>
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
        <translation>%1から「待った」のお願いです。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>いいよ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>ことわる</translation>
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
        <translation>%1は席を外しています。</translation>
    </message>
    <message>
        <source>Let a CPU stand in</source>
        <translation>CPUに代わってもらう</translation>
    </message>
    <message>
        <source>The host may have closed the game.</source>
        <translation>ホストがゲームを閉じたのかもしれません。</translation>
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
        <translation>ふりかえり</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1から再戦のお誘いです。</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>%1の返事を待っています…</translation>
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
        <translation>おしかった手</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからあそぶ</translation>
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
        <translation>もっとよい手がありました</translation>
    </message>
    <message>
        <source>Round %1: %2
%3 was %4 moves better</source>
        <translation>%1巡目：%2
%3 なら%4手の得</translation>
    </message>
    <message>
        <source>It goes from the ringed piece to the star.</source>
        <translation>輪のついた駒を星へ動かす手です。</translation>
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
        <source>Connection lost. Reconnecting…</source>
        <translation>接続が切れました。再接続しています…</translation>
    </message>
    <message>
        <source>Waiting for a rival. The game starts when the seats are full.</source>
        <translation>相手を待っています。席がうまると始まります。</translation>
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
</context>
<context>
    <name>diamond::ui::Roster</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>あがり</translation>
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
        <source>Players</source>
        <translation>人数</translation>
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
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Play with a King</source>
        <translation>王駒を使う</translation>
    </message>
    <message>
        <source>A blocked player is out</source>
        <translation>動けなくなったら脱落</translation>
    </message>
    <message>
        <source>Play on for second place</source>
        <translation>2位が決まるまで続ける</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>くわしい設定</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RulesScreen</name>
    <message>
        <source>Try the lesson</source>
        <translation>レッスンでためす</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The star has %1 holes. Each player has %2 pieces: one King, and ordinary pieces.</source>
        <translation>星形の盤には穴が%1個あります。駒は1人%2個で、1つが王駒、のこりが子駒です。</translation>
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
        <translation>赤から順番に、駒を1つずつ動かします。駒を取ることはありません。むかいがわまでの競走です。</translation>
    </message>
    <message>
        <source>A piece that is in its goal may move only inside it.</source>
        <translation>ゴールに入った駒は、ゴールの中でだけ動かせます。</translation>
    </message>
    <message>
        <source>On this board a piece may stop in any camp, and may leave its goal again.</source>
        <translation>この盤では、どの陣地にも止まれて、ゴールから出ることもできます。</translation>
    </message>
    <message>
        <source>A rival&apos;s piece that stays in your goal counts as filling it, once one of your own is there.</source>
        <translation>自分の駒が1つでも入っていれば、ゴールにのこった相手の駒も、うまった穴として数えます。</translation>
    </message>
    <message>
        <source>Nobody may pass, but a player who can&apos;t move is skipped.</source>
        <translation>パスはできません。動かせる駒がないときだけ、1回休みになります。</translation>
    </message>
    <message>
        <source>Nobody may pass. A player who can&apos;t move is out, and their pieces are lifted.</source>
        <translation>パスはできません。動かせる駒がなくなった人は脱落し、その駒は盤から取りのぞきます。</translation>
    </message>
    <message>
        <source>The first full goal ends the game. The others are placed by how far they still have to go.</source>
        <translation>だれかがゴールをうめたら終わりです。ほかの人の順位は、のこりの距離で決まります。</translation>
    </message>
    <message>
        <source>After the first full goal, the others play on for their places.</source>
        <translation>だれかがゴールをうめた後も、のこりの人は順位が決まるまで続けます。</translation>
    </message>
    <message>
        <source>Our house rule: if nobody gains ground for %1 rounds, the game ends, and the nearest to their goal wins.</source>
        <translation>このアプリだけのルール：%1巡の間だれも前に進まないとゲームは終わり、ゴールにいちばん近い人が勝ちます。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>そのほかのきまり</translation>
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
    <name>diamond::ui::SeatRow</name>
    <message>
        <source>Sit here</source>
        <translation>ここに座る</translation>
    </message>
    <message>
        <source>Seat a second person at this PC</source>
        <translation>このPCからもう1人参加する</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>席を立つ</translation>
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
        <translation>はやい</translation>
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
        <translation>リレー</translation>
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
        <source>With no relay, your tables open on this PC, for people on the same network.</source>
        <translation>リレーを指定しない場合、テーブルはこのPCに作られ、同じネットワークの人が参加できます。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SetupScreen</name>
    <message>
        <source>Play against the CPU</source>
        <translation>CPUとあそぶ</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなであそぶ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからあそぶ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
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
        <source>Name for %1</source>
        <translation>%1の名前</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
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
        <translation>もどす</translation>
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
        <translation>投了</translation>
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
    <message>
        <source>Resign this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>Whoever resigns is placed below those who play on.</source>
        <translation>投了すると、続けている人より下の順位になります。</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1が投了する</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableScreen</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Invite link</source>
        <translation>招待リンク</translation>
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
        <source>%1 has resigned.</source>
        <translation>%1が投了しました。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Tables</name>
    <message>
        <source>You have joined this table from somewhere else.</source>
        <translation>別の場所からこのテーブルに入りました。</translation>
    </message>
</context>
</TS>
