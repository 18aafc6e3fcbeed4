<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Characters</name>
    <message>
        <source>Chick</source>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>Just hatched. Sees only a piece or two.</source>
        <translation>うまれたばかり。ちかくの こましか みていないよ。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Loves a hop, when it spots one.</source>
        <translation>ジャンプが だいすき。でも、よく みのがすよ。</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>うさぎ</translation>
    </message>
    <message>
        <source>Dashes ahead, and forgets who is behind.</source>
        <translation>どんどん さきへ。うしろの こまを わすれちゃう。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>かめ</translation>
    </message>
    <message>
        <source>Slow and steady, and often daydreaming.</source>
        <translation>ゆっくり、こつこつ。よく ぼんやりするよ。</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ねこ</translation>
    </message>
    <message>
        <source>Builds a ladder, then takes a nap.</source>
        <translation>はしごを つくって、ひとやすみ。</translation>
    </message>
    <message>
        <source>Tanuki</source>
        <translation>たぬき</translation>
    </message>
    <message>
        <source>Pretends not to look, then borrows your ladder.</source>
        <translation>しらんぷりして、あなたの はしごを つかうよ。</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>さる</translation>
    </message>
    <message>
        <source>Swings along chains, and seldom slips.</source>
        <translation>れんぞく ジャンプが とくい。たまに すべるよ。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>きつね</translation>
    </message>
    <message>
        <source>Sly. Blocks the way that you wanted.</source>
        <translation>かしこくて、いきたい みちを ふさぐよ。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Looks a move ahead.</source>
        <translation>ひとつ さきを みているよ。</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>つる</translation>
    </message>
    <message>
        <source>Plans long, graceful flights.</source>
        <translation>ながくて きれいな ジャンプを ねらうよ。</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>とら</translation>
    </message>
    <message>
        <source>Pounces on your mistakes.</source>
        <translation>あなたの しっぱいを みのがさないよ。</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>おおかみ</translation>
    </message>
    <message>
        <source>Keeps the pack together, and hardly ever slips.</source>
        <translation>なかまと そろって すすむよ。めったに まちがえない。</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>くま</translation>
    </message>
    <message>
        <source>Never slips, and never hurries.</source>
        <translation>まちがえないし、あわてないよ。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>りゅう</translation>
    </message>
    <message>
        <source>Sees far ahead. Few have beaten it.</source>
        <translation>ずっと さきまで みているよ。かてたら すごい！</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>ほうおう</translation>
    </message>
    <message>
        <source>The top of the ladder. Thinks the longest.</source>
        <translation>いちばん つよい あいて。だれよりも よく かんがえるよ。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
</context>
<context>
    <name>ColourButton</name>
    <message>
        <source>Change colour</source>
        <translation>いろを かえる</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Step</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>A piece can step to an empty hole next to it, in any direction.</source>
        <translation>こまは、となりの あいている あなに すすめるよ。どの むきでも いいよ。</translation>
    </message>
    <message>
        <source>Click the red piece. Then click the star.</source>
        <translation>あかい こまを クリックしてから、ほしを クリックしてね。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>A piece can hop over one piece next to it, of any colour, into the empty hole behind.</source>
        <translation>となりの こまを 1つ とびこして、むこうの あなに はいれるよ。なにいろの こまでも いいよ。</translation>
    </message>
    <message>
        <source>Hop over the yellow piece, to the star.</source>
        <translation>きいろの こまを とびこして、ほしまで いこう。</translation>
    </message>
    <message>
        <source>Hop again and again</source>
        <translation>れんぞく ジャンプ</translation>
    </message>
    <message>
        <source>In one move you can hop as often as you like, and stop after any hop. Steps and hops don&apos;t mix.</source>
        <translation>ジャンプは なんかいでも つづけられて、すきな ところで とまれるよ。「すすむ」とは まぜられないよ。</translation>
    </message>
    <message>
        <source>Pick the piece in the ring, and click the star. It will hop three times.</source>
        <translation>わっかの こまを えらんで、ほしを クリックしてね。3かい ジャンプするよ。</translation>
    </message>
    <message>
        <source>The King&apos;s long hop</source>
        <translation>おうさまの だいジャンプ</translation>
    </message>
    <message>
        <source>The King wears the crown. It can hop over a whole row of pieces at once.</source>
        <translation>かんむりの こまが おうさまだよ。ならんだ こまを、まとめて とびこせるよ。</translation>
    </message>
    <message>
        <source>Fly your King over all three.</source>
        <translation>おうさまで、3つ まとめて とびこそう。</translation>
    </message>
    <message>
        <source>Nobody hops a King</source>
        <translation>おうさまは とびこせない</translation>
    </message>
    <message>
        <source>No piece can hop over a King, not even over its own.</source>
        <translation>どの こまも、おうさまは とびこせないよ。じぶんの おうさまでも だめだよ。</translation>
    </message>
    <message>
        <source>The yellow King is in the way. Hop over the other piece.</source>
        <translation>きいろの おうさまが とおせんぼ。もう ひとつの こまを とびこそう。</translation>
    </message>
    <message>
        <source>Other colours&apos; camps</source>
        <translation>ほかの いろの じんち</translation>
    </message>
    <message>
        <source>You can hop through another colour&apos;s camp, but you can&apos;t stop there.</source>
        <translation>ほかの いろの じんちは、ジャンプで とおれるけど、とまれないよ。</translation>
    </message>
    <message>
        <source>Hop into the green camp and out again, all in one move.</source>
        <translation>みどりの じんちに とびこんで、そのまま そとへ でよう。</translation>
    </message>
    <message>
        <source>Fill the goal</source>
        <translation>ゴールを うめよう</translation>
    </message>
    <message>
        <source>Your goal is the camp across the board. Fill it first, and you win.</source>
        <translation>むかいがわの じんちが ゴールだよ。さきに ぜんぶ うめたら かち！</translation>
    </message>
    <message>
        <source>One piece is missing. Bring it home!</source>
        <translation>あと 1つ。ゴールに いれよう！</translation>
    </message>
    <message>
        <source>The King&apos;s throne</source>
        <translation>おうさまの いす</translation>
    </message>
    <message>
        <source>The far tip of your goal is for your King. It can come last, along the edge.</source>
        <translation>ゴールの いちばん おくは おうさまの いすだよ。はしっこを ジャンプすれば、さいごでも はいれるよ。</translation>
    </message>
    <message>
        <source>A race to the other side</source>
        <translation>ほしの むこうまで きょうそう</translation>
    </message>
    <message>
        <source>Bring all your pieces across the board, into the camp of your colour.</source>
        <translation>じぶんの こまを ぜんぶ、むかいがわの おなじ いろの じんちへ はこぼう。</translation>
    </message>
    <message>
        <source>Whoever gets there first wins!</source>
        <translation>さきに はこんだら かち！</translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message>
        <source>Good game!</source>
        <translation>たのしかったね！</translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation>おめでとう！</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>よく がんばったね！</translation>
    </message>
    <message>
        <source>Nice try!</source>
        <translation>つぎも がんばろう！</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 has to be a folder, but it is a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can&apos;t be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FirewallNotice</name>
    <message>
        <source>Windows may ask about its firewall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friends join a table on this PC, so choose “Allow” when it does. It may want an adult&apos;s password.

If it was refused, search the Start menu for “Allow an app through Windows Firewall”, and tick Diamond Game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>テーブルを つくる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Windows&apos; firewall has to allow Diamond Game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flows</name>
    <message>
        <source>Your name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>おなまえは？</translation>
    </message>
    <message>
        <source>The others at the table will see it. A nickname is fine.</source>
        <translation>いっしょに あそぶ ひとに みえるよ。あだなでも いいよ。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>オーケー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>つないでいるよ…</translation>
    </message>
    <message>
        <source>Couldn&apos;t get to the table</source>
        <translation>テーブルに はいれなかったよ</translation>
    </message>
    <message>
        <source>Couldn&apos;t open a table</source>
        <translation>テーブルを つくれなかったよ</translation>
    </message>
    <message>
        <source>Host on this PC</source>
        <translation>この パソコンで つくる</translation>
    </message>
    <message>
        <source>Link copied. Paste it to your friends.</source>
        <translation>リンクを コピーしたよ。ともだちに おくってね。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1に でてもらう？</translation>
    </message>
    <message>
        <source>They can&apos;t come back to this table. In a game, a CPU takes their seat.</source>
        <translation>この テーブルには もどれなくなるよ。ゲームの とちゅうなら、コンピューターが かわるよ。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>でてもらう</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Forget this table</source>
        <translation>この テーブルを やめる</translation>
    </message>
    <message>
        <source>This game is open in another window.</source>
        <translation>この ゲームは、べつの ウィンドウで ひらいているよ。</translation>
    </message>
    <message>
        <source>That game can&apos;t be opened</source>
        <translation>この きろくは ひらけないよ</translation>
    </message>
    <message>
        <source>If the table has a new link, open that, and you get your seat back.</source>
        <translation>あたらしい リンクが あれば、それを ひらくと せきに もどれるよ。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>こうさんする？</translation>
    </message>
    <message>
        <source>Whoever resigns is placed below those who play on.</source>
        <translation>こうさんすると、つづけている ひとの かちに なるよ。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>こうさん</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1が こうさんする</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>つづける</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>You win!</source>
        <translation>あなたの かち！</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは おわったよ。</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の ばん</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの ばん</translation>
    </message>
    <message>
        <source>Pick a piece. Dots are hops, rings are steps.</source>
        <translation>こまを えらんでね。てんは ジャンプ、わっかは すすむ。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>みんなの ゲームを みているよ。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>かんがえちゅう…</translation>
    </message>
    <message>
        <source>Waiting for them to come back…</source>
        <translation>もどってくるのを まっているよ…</translation>
    </message>
    <message>
        <source>Click the board to return to the game.</source>
        <translation>ボードを クリックすると、ゲームに もどるよ。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <translation>いまは あなたの ばんじゃ ないよ。</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>つなぎなおしているよ…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>つながっているよ</translation>
    </message>
    <message>
        <source>Connected · %1 watching</source>
        <translation>つながっているよ・みている ひと %1</translation>
    </message>
    <message>
        <source>The game may have moved on.</source>
        <translation>ゲームが さきに すすんでいるかも。</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Leave for now</source>
        <translation>あとで つづける</translation>
    </message>
    <message>
        <source>Resign and leave</source>
        <translation>こうさんして でる</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>のこる</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>ゲームから でる？</translation>
    </message>
    <message>
        <source>If you leave for now, the game waits in Your games, and the others can let a CPU stand in.</source>
        <translation>「とちゅうの ゲーム」から もどれるよ。それまで、コンピューターが かわる ことも あるよ。</translation>
    </message>
    <message>
        <source>Close the table?</source>
        <translation>テーブルを とじる？</translation>
    </message>
    <message>
        <source>Nobody else has joined. If you close it, your invite link stops working.</source>
        <translation>まだ だれも きていないよ。とじると、しょうたい リンクは つかえなくなるよ。</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>テーブルを とじる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>You will leave this table.</source>
        <translation>いまの テーブルからは でるよ。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>でる</translation>
    </message>
    <message>
        <source>The game on the board is saved, so you can come back to it.</source>
        <translation>いまの ゲームは とってあるから、あとで つづきが できるよ。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ひらく</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>かたづける</translation>
    </message>
    <message>
        <source>Dismiss this game?</source>
        <translation>この ゲームを かたづける？</translation>
    </message>
    <message>
        <source>It goes into History, where you can still continue it.</source>
        <translation>「きろく」に しまうよ。そこから つづきも できるよ。</translation>
    </message>
    <message>
        <source>This PC holds the table, and after a day it stops doing so. You don&apos;t resign.</source>
        <translation>この テーブルは、1にち たつと つながらなくなるよ。こうさんには ならないよ。</translation>
    </message>
    <message>
        <source>You don&apos;t resign, and the invite link still leads back to your seat.</source>
        <translation>こうさんには ならないよ。しょうたい リンクを ひらけば、せきに もどれるよ。</translation>
    </message>
    <message>
        <source>Give up your seat?</source>
        <translation>せきを あける？</translation>
    </message>
    <message>
        <source>The others can start without you.</source>
        <translation>ほかの ひとだけで はじめられるように なるよ。</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>せきを あける</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>おわる</translation>
    </message>
    <message>
        <source>Quit while guests are seated?</source>
        <translation>ともだちが いるけど、おわる？</translation>
    </message>
    <message>
        <source>This PC holds their table. They can&apos;t play on until you start the game again.</source>
        <translation>また この アプリを ひらくまで、ともだちは つづきが できないよ。</translation>
    </message>
    <message>
        <source>This PC holds the table, so it closes for your guests too.</source>
        <translation>ともだちの テーブルも いっしょに とじるよ。</translation>
    </message>
    <message>
        <source>Quit while you wait for friends?</source>
        <translation>ともだちを まっているけど、おわる？</translation>
    </message>
    <message>
        <source>Your invite link works only while the game is open.</source>
        <translation>しょうたい リンクは、アプリを ひらいている あいだだけ つかえるよ。</translation>
    </message>
    <message>
        <source>Quit before it is sent?</source>
        <translation>まだ おくれていないけど、おわる？</translation>
    </message>
    <message>
        <source>The connection is down, and the last thing that you did hasn&apos;t reached the table.</source>
        <translation>つながっていないから、さいごに した ことが まだ とどいていないよ。</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>なまえ</translation>
    </message>
</context>
<context>
    <name>Neighbourhood</name>
    <message>
        <source>On a Mac, allow Diamond Game in System Settings, under Privacy &amp; Security, Local Network.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>That game can&apos;t be opened</source>
        <translation>この きろくは ひらけないよ</translation>
    </message>
    <message>
        <source>You are already at this table.</source>
        <translation>もう この テーブルに いるよ。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>きろくを ひらく</translation>
    </message>
    <message>
        <source>Diamond Game records (*.diamond)</source>
        <translation>ダイヤモンドゲームの きろく (*.diamond)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>ぜんぶの ファイル (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>きろくを ほぞんする</translation>
    </message>
    <message>
        <source>The game wasn&apos;t saved</source>
        <translation>ほぞん できなかったよ</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>ほぞんしたよ。</translation>
    </message>
    <message>
        <source>Go to table %1?</source>
        <translation>テーブル %1 に いく？</translation>
    </message>
    <message>
        <source>Open “%1”?</source>
        <translation>「%1」を ひらく？</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Players</source>
        <translation>にんずう</translation>
    </message>
    <message>
        <source>Red moves first. Turns go clockwise.</source>
        <translation>あかから はじめて、とけいまわりだよ。</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ふたり</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>3にん</translation>
    </message>
    <message>
        <source>Play with a King</source>
        <translation>おうさまを つかう</translation>
    </message>
    <message>
        <source>It hops a whole row, and nobody hops it.</source>
        <translation>まとめて とびこせる、つよい こまだよ。</translation>
    </message>
    <message>
        <source>A blocked player is out</source>
        <translation>うごけなく なったら おしまい</translation>
    </message>
    <message>
        <source>Otherwise they only miss a turn.</source>
        <translation>オフなら、1かい やすむだけ。</translation>
    </message>
    <message>
        <source>Nobody may pass. A player who can&apos;t move is out, and their pieces are lifted.</source>
        <translation>パスは できないよ。うごけなく なった ひとは おしまいで、こまも かたづけるよ。</translation>
    </message>
    <message>
        <source>Nobody may pass, but a player who can&apos;t move is skipped.</source>
        <translation>パスは できないよ。うごけない ときだけ、1かい やすみだよ。</translation>
    </message>
    <message>
        <source>Play on for second place</source>
        <translation>2いが きまるまで つづける</translation>
    </message>
    <message>
        <source>With three players, the race goes on.</source>
        <translation>1いが きまっても つづけるよ。</translation>
    </message>
    <message>
        <source>The first to finish ends the game. The others are placed by how far they still have to go.</source>
        <translation>だれかが あがったら おわり。ほかの ひとは、ゴールに ちかい じゅんだよ。</translation>
    </message>
    <message>
        <source>After the first has finished, the others play on for their places.</source>
        <translation>だれかが あがっても、のこりの ひとは さいごまで つづけるよ。</translation>
    </message>
    <message>
        <source>The King&apos;s throne</source>
        <translation>おうさまの いす</translation>
    </message>
    <message>
        <source>The far tip of your goal is for your King.</source>
        <translation>ゴールの おくは おうさまの ばしょ。</translation>
    </message>
    <message>
        <source>You have not finished while one of your ordinary pieces is on the throne. Pieces may leave the goal to make room.</source>
        <translation>ふつうの こまが おうさまの いすに いると、あがれないよ。どく ために、ゴールから でても いいよ。</translation>
    </message>
    <message>
        <source>Boxed sets are played this way.</source>
        <translation>おみせの ボードは この ルールだよ。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>On this board a piece may stop in any camp, and may leave its goal again.</source>
        <translation>この ボードでは、どの じんちにも とまれるよ。ゴールから でても いいよ。</translation>
    </message>
    <message>
        <source>A piece that is in its goal may move only inside it.</source>
        <translation>ゴールに はいった こまは、ゴールの なかだけで うごけるよ。</translation>
    </message>
    <message>
        <source>A rival&apos;s piece that stays in your goal counts as filling it, once one of your own is there.</source>
        <translation>じぶんの こまが 1つでも はいっていれば、ゴールに のこった あいての こまも かずに いれるよ。</translation>
    </message>
    <message>
        <source>The full game, on the largest star.</source>
        <translation>いちばん おおきな ほしだよ。</translation>
    </message>
    <message>
        <source>The same game on a smaller star.</source>
        <translation>すこし ちいさな ほしだよ。</translation>
    </message>
    <message>
        <source>A few minutes. Good for a first game.</source>
        <translation>すぐ おわるよ。はじめての ひとに。</translation>
    </message>
    <message>
        <source>As sold in Japan: camps share their corners.</source>
        <translation>おみせで うっている かたちだよ。</translation>
    </message>
    <message>
        <source>The boxed set on a smaller star.</source>
        <translation>おみせの ボードの ちいさい ほう。</translation>
    </message>
    <message>
        <source>Pieces may stop in any camp.</source>
        <translation>どの じんちにも とまれるよ。</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Resigned</source>
        <translation>こうさん</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>First hops</source>
        <translation>はじめての ジャンプ</translation>
    </message>
    <message>
        <source>Nearly home</source>
        <translation>さいごの 1つ</translation>
    </message>
    <message>
        <source>Long hops</source>
        <translation>ながい ジャンプ</translation>
    </message>
    <message>
        <source>The flying King</source>
        <translation>そらとぶ おうさま</translation>
    </message>
    <message>
        <source>Home in 2</source>
        <translation>2かいで ゴール</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>はしを かけよう</translation>
    </message>
    <message>
        <source>Home in 3</source>
        <translation>3かいで ゴール</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>まわりみち</translation>
    </message>
    <message>
        <source>Royal roads</source>
        <translation>おうさまの みち</translation>
    </message>
    <message>
        <source>Home in 4</source>
        <translation>4かいで ゴール</translation>
    </message>
    <message>
        <source>Great bridges</source>
        <translation>おおきな はし</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>きょうの パズル</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>おしかった ところで れんしゅう</translation>
    </message>
    <message>
        <source>The longest leap</source>
        <translation>いちばん とおくへ とぼう</translation>
    </message>
    <message>
        <source>The King&apos;s leap</source>
        <translation>おうさまで だいジャンプ</translation>
    </message>
    <message>
        <source>Build a bridge</source>
        <translation>はしを かけて、わたろう</translation>
    </message>
    <message>
        <source>Home in one move</source>
        <translation>1かいで ゴール</translation>
    </message>
    <message>
        <source>Home in %1 moves</source>
        <translation>%1かいで ゴール</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>もっと いい てを さがそう</translation>
    </message>
    <message>
        <source>Find the move that goes farthest towards your goal.</source>
        <translation>ゴールへ いちばん たくさん すすめる てを さがそう。</translation>
    </message>
    <message>
        <source>Take your King as far as it can go.</source>
        <translation>おうさまを できるだけ とおくへ すすめよう。</translation>
    </message>
    <message>
        <source>Go as far as you can in two moves. The others stand still.</source>
        <translation>2かいで できるだけ とおくへ いこう。ほかの いろは うごかないよ。</translation>
    </message>
    <message>
        <source>Fill your goal. The others stand still.</source>
        <translation>ゴールを うめよう。ほかの いろは うごかないよ。</translation>
    </message>
    <message>
        <source>The trail shows the move in your game. Can you do better?</source>
        <translation>せんは、あなたが うごかした みちだよ。もっと いい ては あるかな？</translation>
    </message>
    <message>
        <source>Try each of your pieces. Which one can keep on hopping?</source>
        <translation>こまを 1つずつ みてみよう。つづけて とべるのは どれかな？</translation>
    </message>
    <message>
        <source>The King can hop over a whole row, and then hop again.</source>
        <translation>おうさまは、ならんだ こまを まとめて とびこして、また とべるよ。</translation>
    </message>
    <message>
        <source>Use the first move to give another piece something to hop over.</source>
        <translation>まず、ほかの こまが とびこせる はしを かけよう。</translation>
    </message>
    <message>
        <source>Look at the empty holes in your goal. How could a piece hop there?</source>
        <translation>ゴールの あいている あなを みよう。どう とべば はいれるかな？</translation>
    </message>
    <message>
        <source>Look for a long hop, or a move that makes one for your next turn.</source>
        <translation>ながい ジャンプや、つぎに ながく とべる てを さがそう。</translation>
    </message>
</context>
<context>
    <name>QuickPlay</name>
    <message>
        <source>Looking for a rival on this network…</source>
        <translation>ちかくの あいてを さがしているよ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Couldn&apos;t open a table</source>
        <translation>テーブルを つくれなかったよ</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The race</source>
        <translation>きょうそう</translation>
    </message>
    <message>
        <source>Neck and neck.</source>
        <translation>いい しょうぶ！</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1が リード！</translation>
    </message>
</context>
<context>
    <name>ReachWords</name>
    <message>
        <source>The game will travel through a service that someone else runs: %1. It can see your home&apos;s internet address, your guests&apos; addresses, and the names, moves and chat at the table. Its own terms apply, and may be for adults only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no service works, your router is asked to let guests in. Then the link shows your home&apos;s internet address, and any network on the way can read the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only people with a table&apos;s link can come in, while that table is open. You can take this back in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far-away friends can&apos;t reach this table just now.</source>
        <translation>いまは、とおくの ともだちと つながらないよ。</translation>
    </message>
    <message>
        <source>Trying again in a moment…</source>
        <translation>すこし したら、もういちど ためすよ…</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that the link from %1 works…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link can&apos;t be checked from here, so ask a friend to try it. If it doesn&apos;t open, this PC&apos;s firewall may block it, or your internet provider may share one address among many homes (carrier NAT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone with the link can come, while this app is open. %1 carries the game, and can read names and chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link shows your home&apos;s internet address, and the game is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not encrypted on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of services in %1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your internet connection and try again, or ask a friend to open the table and send you their link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for a newer version of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing, unknown or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of services in %1 can&apos;t be used. %2 Correct it, or delete it to use the built-in list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PC can&apos;t listen for guests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the program “%2”, which an adult can install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no link in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from %1 did not lead to this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your router did not answer. An adult can switch on UPnP in its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your router refused to let guests in. An adult can allow UPnP in its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your router would leave the way in open for good, so it was not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your router is behind another one, in your building or at your internet provider, so nobody outside can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your internet provider shares one address among many homes (carrier NAT), so no setting of your router can let guests in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your router has no internet address of its own. It may be offline or behind another router, or your internet provider may share one address among many homes (carrier NAT).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>%1 can&apos;t be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>You beat %1! With a hint, an undo or a head start, a win earns one star.</source>
        <translation>%1に かったよ！ ヒントや ハンデを つかったり、もどしたり すると、ほしは 1つだよ。</translation>
    </message>
    <message>
        <source>You beat %1! Win by a longer way for the third star.</source>
        <translation>%1に かったよ！ おおきく かつと、ほし 3つだよ。</translation>
    </message>
    <message>
        <source>You beat %1 by a long way!</source>
        <translation>%1に おおきく かったよ！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1と あそぶ</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>ほし %1／%2</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>A tie!</source>
        <translation>ひきわけ！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>The goal is full.</source>
        <translation>ゴールが ぜんぶ うまったよ。</translation>
    </message>
    <message>
        <source>The game ended by resignation.</source>
        <translation>こうさんで おわったよ。</translation>
    </message>
    <message>
        <source>Nobody gained ground for %1 rounds, so the nearest to their goal wins.</source>
        <translation>%1しゅうの あいだ だれも すすまなかったから、ゴールに いちばん ちかい ひとの かち。</translation>
    </message>
    <message>
        <source>The others could not move.</source>
        <translation>ほかの ひとが うごけなく なったよ。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is out.</source>
        <translation>%1は うごけないから、おしまい。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is skipped.</source>
        <translation>%1は うごけないから、1かい やすみ。</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3.</source>
        <translation>%1が %2 から %3 へ うごかしたよ。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>はじめ</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1しゅうめ（ぜんぶで %2）</translation>
    </message>
    <message>
        <source>Only CPUs were still racing.</source>
        <translation>のこりが コンピューターだけに なったよ。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Red</source>
        <translation>あか</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>きいろ</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>みどり</translation>
    </message>
    <message>
        <source>%1 King</source>
        <translation>%1の おうさま</translation>
    </message>
    <message>
        <source>%1 piece</source>
        <translation>%1の こま</translation>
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
        <translation>おみせの ボード</translation>
    </message>
    <message>
        <source>Small boxed set</source>
        <translation>おみせの ミニボード</translation>
    </message>
    <message>
        <source>Chinese checkers</source>
        <translation>チャイニーズチェッカー</translation>
    </message>
    <message>
        <source>%1 (%2 pieces)</source>
        <translation>%1（こま %2こ）</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>じかんは じゆう</translation>
    </message>
    <message>
        <source>%1 seconds a turn</source>
        <translation>1かい %1びょう</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1い</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2い</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3い</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>よろしくね！</translation>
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
        <translation>ちょっと まってね</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>たのしかったね！</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>もう いっかい やろう！</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは おわったよ。</translation>
    </message>
    <message>
        <source>There is no piece there.</source>
        <translation>そこに こまは ないよ。</translation>
    </message>
    <message>
        <source>That piece is another player&apos;s.</source>
        <translation>それは ほかの ひとの こまだよ。</translation>
    </message>
    <message>
        <source>A move can&apos;t end where it began.</source>
        <translation>もとの あなには とまれないよ。</translation>
    </message>
    <message>
        <source>That hole is taken.</source>
        <translation>そこには もう こまが あるよ。</translation>
    </message>
    <message>
        <source>You can&apos;t stop in another colour&apos;s camp.</source>
        <translation>ほかの いろの じんちには とまれないよ。</translation>
    </message>
    <message>
        <source>A piece in its goal stays there.</source>
        <translation>ゴールに はいった こまは、そとに でられないよ。</translation>
    </message>
    <message>
        <source>Nobody hops over a King.</source>
        <translation>おうさまは とびこせないよ。</translation>
    </message>
    <message>
        <source>Only a King hops several pieces at once.</source>
        <translation>まとめて とびこせるのは おうさまだけだよ。</translation>
    </message>
    <message>
        <source>No step or hop leads there.</source>
        <translation>そこへは いけないよ。</translation>
    </message>
    <message>
        <source>This is not an option of the rules.</source>
        <translation>そういう ルールは ないよ。</translation>
    </message>
    <message>
        <source>This is given twice.</source>
        <translation>おなじ ことが 2かい かいてあるよ。</translation>
    </message>
    <message>
        <source>This board has no such hole.</source>
        <translation>この ボードに その あなは ないよ。</translation>
    </message>
    <message>
        <source>This colour is not in the game.</source>
        <translation>この いろは ゲームに いないよ。</translation>
    </message>
    <message>
        <source>This is not a move. A move looks like e1-f6.</source>
        <translation>よめないよ。e1-f6 のように かいてね。</translation>
    </message>
    <message>
        <source>This hole is used twice.</source>
        <translation>おなじ あなを 2かい つかっているよ。</translation>
    </message>
    <message>
        <source>This player has no piece.</source>
        <translation>この ひとの こまが ないよ。</translation>
    </message>
    <message>
        <source>This player has too many pieces.</source>
        <translation>この ひとの こまが おおすぎるよ。</translation>
    </message>
    <message>
        <source>This player has too many Kings.</source>
        <translation>この ひとの おうさまが おおすぎるよ。</translation>
    </message>
    <message>
        <source>This player has already finished.</source>
        <translation>この ひとは もう あがっているよ。</translation>
    </message>
    <message>
        <source>This player can&apos;t resign here.</source>
        <translation>この ひとは ここでは こうさん できないよ。</translation>
    </message>
    <message>
        <source>It is too large. A record is at most 1 MiB.</source>
        <translation>おおきすぎるよ。きろくは 1 MiB までだよ。</translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation>ゲームの きろくが みつからないよ。</translation>
    </message>
    <message>
        <source>A newer version of the game wrote it. Update to open it.</source>
        <translation>あたらしい アプリの きろくだよ。おとなの ひとに、アプリを あたらしく してもらってね。</translation>
    </message>
    <message>
        <source>This is not a tag. A tag looks like [Red &quot;Name&quot;].</source>
        <translation>タグが よめないよ。[Red &quot;なまえ&quot;] のように かいてね。</translation>
    </message>
    <message>
        <source>A tag follows the moves. A record holds one game.</source>
        <translation>タグが うしろに あるよ。1つの きろくに はいる ゲームは 1つだけだよ。</translation>
    </message>
    <message>
        <source>A comment has no closing }.</source>
        <translation>コメントを とじる } が ないよ。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1ぎょうめ：%2</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>%1ぎょうめ「%2」：%3</translation>
    </message>
    <message>
        <source>No table has this code. The link may be mistyped, or the table has closed.</source>
        <translation>テーブルが みつからないよ。リンクが ちがうか、もう とじたみたい。</translation>
    </message>
    <message>
        <source>That name can&apos;t be used. Try another.</source>
        <translation>その なまえは つかえないよ。べつの なまえに してね。</translation>
    </message>
    <message>
        <source>This table has no room for another guest.</source>
        <translation>この テーブルは もう いっぱいだよ。</translation>
    </message>
    <message>
        <source>The host has removed you from this table.</source>
        <translation>ホストが きめたので、この テーブルから でたよ。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>それが できるのは ホストだけだよ。</translation>
    </message>
    <message>
        <source>Someone is sitting there.</source>
        <translation>その せきには ほかの ひとが いるよ。</translation>
    </message>
    <message>
        <source>Every seat needs a player first.</source>
        <translation>まだ あいている せきが あるよ。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <translation>いまは あなたの ばんじゃ ないよ。</translation>
    </message>
    <message>
        <source>The game moved on before your move arrived.</source>
        <translation>ゲームが さきに すすんでいたよ。</translation>
    </message>
    <message>
        <source>Give them a moment to come back.</source>
        <translation>もどってくるまで、もう すこし まってね。</translation>
    </message>
    <message>
        <source>They have already said no.</source>
        <translation>もう 「だめ」と いわれているよ。</translation>
    </message>
    <message>
        <source>That message is too long.</source>
        <translation>ことばが ながすぎるよ。</translation>
    </message>
    <message>
        <source>A listed table allows only the phrases.</source>
        <translation>ここでは きまった ことばだけ つかえるよ。</translation>
    </message>
    <message>
        <source>The relay can&apos;t save the game, so nothing has changed. Its disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too fast. Wait a moment.</source>
        <translation>はやすぎるよ。すこし まってね。</translation>
    </message>
    <message>
        <source>Too many tables are open from your network. Try again later.</source>
        <translation>テーブルが おおすぎるよ。あとで ためしてね。</translation>
    </message>
    <message>
        <source>Too many wrong codes came from your network. Try again in a minute.</source>
        <translation>ちがう コードが つづいたよ。1ぷん まってから ためしてね。</translation>
    </message>
    <message>
        <source>That can&apos;t be done just now.</source>
        <translation>いまは できないよ。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached. Check your connection. A table on a friend&apos;s PC needs their game open, and you both on the same network.</source>
        <translation>%1 に つながらないよ。ともだちの ゲームが ひらいていて、おなじ Wi-Fi か、おとなの ひとに みてもらってね。</translation>
    </message>
    <message>
        <source>The certificate of %1 can&apos;t be trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers, but it is not a Diamond Game relay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relay is too busy. Try again in a moment.</source>
        <translation>いま こんでいるよ。すこし してから ためしてね。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The goal is full, but the throne is for the King.</source>
        <translation>ゴールは うまったけど、いちばん おくは おうさまの いすだよ。</translation>
    </message>
    <message>
        <source>It is not UTF-8 or UTF-16 text. Open it in a text editor, choose Save As, and pick the encoding UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option doesn&apos;t go with the others.</source>
        <translation>この ルールは、ほかの ルールと いっしょに つかえないよ。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>この かっこが とじていないよ。</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>この かっこの はじまりが ないよ。</translation>
    </message>
    <message>
        <source>They can&apos;t be removed from this game.</source>
        <translation>この ゲームでは、でてもらえないよ。</translation>
    </message>
    <message>
        <source>That works only at a table that isn&apos;t listed.</source>
        <translation>ロビーに だしている テーブルでは できないよ。</translation>
    </message>
    <message>
        <source>Someone has just sat down.</source>
        <translation>ちょうど だれかが きたよ。</translation>
    </message>
    <message>
        <source>This link has been used, or is too old. Ask for a new one on your other device.</source>
        <translation>この リンクは もう つかえないよ。もとの きかいで、あたらしい リンクを だしてね。</translation>
    </message>
    <message>
        <source>You are playing this game on another device.</source>
        <translation>この ゲームは、べつの きかいで つづけているよ。</translation>
    </message>
    <message>
        <source>Someone here has an older version of the game, which doesn&apos;t know this rule.</source>
        <translation>ふるい アプリの ひとが いるから、この ルールは つかえないよ。</translation>
    </message>
    <message>
        <source>This address works only with a table&apos;s invite link.</source>
        <translation>ここには、しょうたい リンクから はいってね。</translation>
    </message>
    <message>
        <source>That was not sent: the game moved on while you were offline.</source>
        <translation>おくれなかったよ。つながっていない あいだに、ゲームが すすんだよ。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached through the proxy %2. Check this PC&apos;s proxy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table needs a newer version of the game. Update it to play there.</source>
        <translation>この テーブルには あたらしい アプリが いるよ。おとなの ひとに たのんでね。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::AnywhereConsent</name>
    <message>
        <source>Allow inviting friends from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switching this off closes your tables to the internet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the list of services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t invite from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask an adult before inviting from anywhere</source>
        <translation>とおくの ともだちを よぶ まえに、おとなの ひとに きいてね</translation>
    </message>
    <message>
        <source>I&apos;m an adult, and I agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Couldn&apos;t save the list of services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this file in a text editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>diamond::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>The arrow keys go from piece to piece. Enter picks one, and then its target. Escape puts it down.</source>
        <translation>やじるしキーで こまを えらんで、Enter で もつよ。いきさきを えらんで、Enter で うごかすよ。Esc で もどせるよ。</translation>
    </message>
    <message>
        <source>This piece can&apos;t move just now.</source>
        <translation>この こまは、いまは うごけないよ。</translation>
    </message>
    <message>
        <source>Pick one of your pieces first.</source>
        <translation>さきに じぶんの こまを えらんでね。</translation>
    </message>
    <message>
        <source>%1, %2, picked</source>
        <translation>%1、%2、えらんでいる</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1、あいている</translation>
    </message>
    <message>
        <source>%1, target: a step</source>
        <translation>%1、いきさき：1つ すすむ</translation>
    </message>
    <message>
        <source>%1, target: one hop</source>
        <translation>%1、いきさき：ジャンプ 1かい</translation>
    </message>
    <message>
        <source>%1, target: %2 hops</source>
        <translation>%1、いきさき：ジャンプ %2かい</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>あなたの ゴール</translation>
    </message>
    <message>
        <source>%1, %2&apos;s throne</source>
        <translation>%1、%2の おうさまの いす</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ChatPanel</name>
    <message>
        <source>Say something</source>
        <translation>ことばを かく</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>おくる</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>おしゃべり</translation>
    </message>
    <message>
        <source>More phrases, and mute</source>
        <translation>ほかの ことば・かくす</translation>
    </message>
    <message>
        <source>Phrases only here</source>
        <translation>きまった ことばだけ</translation>
    </message>
    <message>
        <source>Mute everyone</source>
        <translation>みんなの ことばを かくす</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1の ことばを かくす</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1に でてもらう…</translation>
    </message>
    <message>
        <source>Not sent yet: %1</source>
        <translation>まだ おくれていないよ：%1</translation>
    </message>
    <message>
        <source>%1 (watching)</source>
        <translation>%1（みている ひと）</translation>
    </message>
</context>
<context>
    <name>diamond::ui::FarReach</name>
    <message>
        <source>Your table %1 has a new link. Go back to it to send the link to your friends.</source>
        <translation>テーブル %1 の リンクが かわったよ。テーブルに もどって、ともだちに おくってね。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::GameCard</name>
    <message>
        <source>Dismiss</source>
        <translation>かたづける</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>べつの ウィンドウで ひらいているよ</translation>
    </message>
    <message>
        <source>Return to your table</source>
        <translation>テーブルに もどる</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>テーブル %1</translation>
    </message>
    <message>
        <source>Waiting to start</source>
        <translation>はじまるのを まっているよ</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの ばん</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の ばん</translation>
    </message>
    <message>
        <source>Can&apos;t be reached just now</source>
        <translation>いまは つながらないよ</translation>
    </message>
    <message>
        <source>Not found at its address</source>
        <translation>テーブルが みつからないよ</translation>
    </message>
    <message>
        <source>Offline · %1</source>
        <translation>オフライン · %1</translation>
    </message>
    <message>
        <source>Hosted here · %1</source>
        <translation>この パソコン · %1</translation>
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
        <translation>とちゅうの ゲーム</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Games</name>
    <message>
        <source>Its file is damaged.</source>
        <translation>ファイルが こわれているよ。</translation>
    </message>
    <message>
        <source>Another window has just opened this game.</source>
        <translation>この ゲームは、いま べつの ウィンドウで ひらいたよ。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HistoryModel</name>
    <message>
        <source>A record that can&apos;t be read</source>
        <translation>よめない きろく</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>とちゅうまで</translation>
    </message>
    <message>
        <source>%1 can&apos;t be deleted: %2</source>
        <translation>%1 を けせないよ：%2</translation>
    </message>
</context>
<context>
    <name>diamond::ui::HistoryScreen</name>
    <message>
        <source>Past games</source>
        <translation>いままでの ゲーム</translation>
    </message>
    <message>
        <source>The games that you finish will be kept here.</source>
        <translation>おわった ゲームが ここに のこるよ。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを ひらく…</translation>
    </message>
    <message>
        <source>Replay and review</source>
        <translation>もういちど みる</translation>
    </message>
    <message>
        <source>History</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Find a player, a board or a date</source>
        <translation>なまえ・ボード・ひにちで さがす</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>No game fits that.</source>
        <translation>みつからないよ。</translation>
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
        <translation>ぴょんぴょん とんで、ゴールへ いちばんのり！</translation>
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
        <translation>おなまえは？</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>New here? It takes three minutes.</source>
        <translation>はじめての ひとは ここから。</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>コンピューターと あそぶ</translation>
    </message>
    <message>
        <source>Easy, Normal or Hard</source>
        <translation>やさしい・ふつう・つよい</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで あそぶ</translation>
    </message>
    <message>
        <source>Two or three at this PC</source>
        <translation>この パソコンで 2〜3にん</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>オンライン</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>テーブルを つくる</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>ともだちを よぶ</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>はいる</translation>
    </message>
    <message>
        <source>Paste an invite link</source>
        <translation>リンクを はりつける</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>すぐ あそぶ</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>History</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>せってい</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>つぎの あいて：%1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>せいせき</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>A new one every day</source>
        <translation>まいにち あたらしい もんだい</translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file that holds this PC&apos;s tables can&apos;t be used. It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PC can&apos;t listen for guests.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>diamond::ui::InviteCard</name>
    <message>
        <source>Invite link</source>
        <translation>しょうたい リンク</translation>
    </message>
    <message>
        <source>The invite link as a QR code</source>
        <translation>しょうたい リンクの QRコード</translation>
    </message>
    <message>
        <source>This PC&apos;s address</source>
        <translation>この パソコンの アドレス</translation>
    </message>
    <message>
        <source>Only this PC can reach this table.</source>
        <translation>この テーブルには、この パソコンからしか はいれないよ。</translation>
    </message>
    <message>
        <source>Only people on the same Wi-Fi or network can reach this table, while this app is open.</source>
        <translation>アプリを ひらいている あいだ、おなじ Wi-Fi の ひとだけが はいれるよ。</translation>
    </message>
    <message>
        <source>Only people on the same Wi-Fi or network can reach this table.</source>
        <translation>おなじ Wi-Fi の ひとだけが はいれるよ。</translation>
    </message>
    <message>
        <source>Anyone with the link can reach this PC, if its firewall lets them, while this app is open.</source>
        <translation>アプリを ひらいている あいだ、リンクを しっている ひとは だれでも はいれるかも しれないよ。</translation>
    </message>
    <message>
        <source>Anyone with the link can come, in the app or in a phone&apos;s browser.</source>
        <translation>リンクを しっている ひとは、アプリからも スマホからも はいれるよ。</translation>
    </message>
    <message>
        <source>Copy the link for people nearby</source>
        <translation>ちかくの ひとの リンクを コピー</translation>
    </message>
    <message>
        <source>Link copied. It works on this Wi-Fi or network.</source>
        <translation>リンクを コピーしたよ。おなじ Wi-Fi で つかえるよ。</translation>
    </message>
    <message>
        <source>The link has changed. Send this one to anyone who has only the old one.</source>
        <translation>リンクが かわったよ。ともだちに これを おくってね。</translation>
    </message>
    <message>
        <source>If the link changes, a phone that was cut off can&apos;t get its seat back while the table is in the lobby.</source>
        <translation>ロビーに だしていると、リンクが かわったとき、スマホの ひとが せきに もどれないよ。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::JoinScreen</name>
    <message>
        <source>Invite link</source>
        <translation>しょうたい リンク</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invite link</source>
        <translation>ともだちの しょうたい リンクを はりつけてね</translation>
    </message>
    <message>
        <source>Paste and join</source>
        <translation>はりつけて はいる</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>はいる</translation>
    </message>
    <message>
        <source>That is too much text. Paste only the message with the link.</source>
        <translation>ながすぎるよ。リンクの ところだけ はりつけてね。</translation>
    </message>
    <message>
        <source>There is no invite link in that. A link ends in /t/ and eight letters or digits.</source>
        <translation>リンクが みつからないよ。リンクの おわりは、/t/ と 8つの もじだよ。</translation>
    </message>
    <message>
        <source>The whole message is fine. For a table nearby, its code is enough.</source>
        <translation>メッセージを まるごと はりつけて いいよ。ちかくの テーブルなら、コードだけでも いいよ。</translation>
    </message>
    <message>
        <source>Looking for table %1…</source>
        <translation>テーブル %1 を さがしているよ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>A code alone finds only a table that is nearby, and none has this one. Check the code, or ask for the whole link.</source>
        <translation>この コードの テーブルは ちかくに ないよ。コードを たしかめるか、リンクを おくってもらってね。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LadderPath</name>
    <message>
        <source>Stars: %1</source>
        <translation>ほし：%1</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>あいて</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LadderScreen</name>
    <message>
        <source>Length of the game</source>
        <translation>ゲームの ながさ</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>ながい</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>みじかい</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>かちぬき</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Stars: %1</source>
        <translation>ほし：%1</translation>
    </message>
    <message>
        <source>This one suits you.</source>
        <translation>おすすめの あいてだよ。</translation>
    </message>
    <message>
        <source>Win to earn stars.</source>
        <translation>かつと ほしが もらえるよ。</translation>
    </message>
    <message>
        <source>Win with no help for another star.</source>
        <translation>じぶんの ちからだけで かつと、ほしが ふえるよ。</translation>
    </message>
    <message>
        <source>Win by a long way for the third star.</source>
        <translation>おおきく かつと、ほし 3つだよ。</translation>
    </message>
    <message>
        <source>You have all three stars.</source>
        <translation>ほしが 3つ そろったよ。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>きょうの パズル</translation>
    </message>
</context>
<context>
    <name>diamond::ui::LessonScreen</name>
    <message>
        <source>Skip the lesson</source>
        <translation>れんしゅうを とばす</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>すすみぐあい</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>れんしゅう %1／%2</translation>
    </message>
    <message>
        <source>The star is on %1.</source>
        <translation>ほしは %1 に あるよ。</translation>
    </message>
    <message>
        <source>That is a move too, but not to the star. Try again!</source>
        <translation>そこにも いけるけど、めざすのは ほしだよ。もう いっかい！</translation>
    </message>
    <message>
        <source>You win! Now you know all the moves.</source>
        <translation>あなたの かち！ これで もう ばっちり。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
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
        <translation>ゲームに もどる</translation>
    </message>
    <message>
        <source>Show me again</source>
        <translation>もういちど みる</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>みていてね！</translation>
    </message>
    <message>
        <source>Ready for a short game on the small board?</source>
        <translation>ちいさな ボードで あそんでみる？</translation>
    </message>
    <message>
        <source>Play a short game</source>
        <translation>みじかい ゲームで あそぶ</translation>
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
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>まえの ページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>つぎの ページ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>みる</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>すぐ あそぶ</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>テーブルを つくる</translation>
    </message>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>あいてを まっているよ %1／%2</translation>
    </message>
    <message>
        <source>%1 playing</source>
        <translation>%1にんで あそんでいるよ</translation>
    </message>
    <message>
        <source>Ask your friend to switch on “List in the lobby”, or open a table yourself.</source>
        <translation>ともだちに「ロビーに だす」を おしてもらうか、じぶんで テーブルを つくろう。</translation>
    </message>
    <message>
        <source>Play against the CPU</source>
        <translation>コンピューターと あそぶ</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>はいる</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>ちかく</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>テーブルを さがしているよ…</translation>
    </message>
    <message>
        <source>No table is listed just now.</source>
        <translation>いまは テーブルが ないよ。</translation>
    </message>
    <message>
        <source>Tables on this network, and on %1</source>
        <translation>ちかくと %1 の テーブル</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>ちかくの テーブル</translation>
    </message>
</context>
<context>
    <name>diamond::ui::MainWindow</name>
    <message>
        <source>You are no longer at the table</source>
        <translation>テーブルから でたよ</translation>
    </message>
    <message>
        <source>● Your turn – Diamond Game</source>
        <translation>● あなたの ばん – ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>Diamond Game</source>
        <translation>ダイヤモンドゲーム</translation>
    </message>
    <message>
        <source>It is your turn.</source>
        <translation>あなたの ばんだよ。</translation>
    </message>
    <message>
        <source>This time you are %1.</source>
        <translation>こんどの あなたの いろは %1だよ。</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1が もういちど あそびたいって。</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1が 「まった」を したいって。</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>テーブルに もどる</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Your last game can&apos;t be continued</source>
        <translation>まえの ゲームの つづきが できないよ</translation>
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
        <translation>ひらく(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>なまえを つけて ほぞん(&amp;S)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>せってい(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>おわる(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>へんしゅう(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>もどす(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>すすめる(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>きろくを コピー(&amp;C)</translation>
    </message>
    <message>
        <source>The game&apos;s record is copied.</source>
        <translation>きろくを コピーしたよ。</translation>
    </message>
    <message>
        <source>&amp;Paste a game or an invite link</source>
        <translation>きろくや リンクを はりつける(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>がめん(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>ひとつ まえ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>ひとつ あと(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sounds</source>
        <translation>おと(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>がめん いっぱい(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>れんしゅう(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>この アプリの こと(&amp;A)</translation>
    </message>
    <message>
        <source>Diamond Game %1</source>
        <translation>ダイヤモンドゲーム %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>あたらしい ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>こうさん(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>もういちど(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Withdraw my request</source>
        <translation>おねがいを やめる(&amp;W)</translation>
    </message>
    <message>
        <source>Copy the &amp;invite link</source>
        <translation>しょうたい リンクを コピー(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Continue on another device…</source>
        <translation>べつの きかいで つづける(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Leave this table for good</source>
        <translation>この テーブルを やめる(&amp;L)</translation>
    </message>
    <message>
        <source>Show the link and its &amp;QR code…</source>
        <translation>リンクと QRコードを みる(&amp;Q)…</translation>
    </message>
</context>
<context>
    <name>diamond::ui::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>さいしょへ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>ひとつ まえ</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>ひとつ あと</translation>
    </message>
    <message>
        <source>To the latest move</source>
        <translation>さいごへ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::OnlineCard</name>
    <message>
        <source>Continue on another device</source>
        <translation>べつの きかいで つづける</translation>
    </message>
    <message>
        <source>Invite link</source>
        <translation>しょうたい リンク</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PackTile</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1／%2 クリア</translation>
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
        <translation>せいせき</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>せいせきを けす…</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>ほし</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>といた パズル</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>かった かず</translation>
    </message>
    <message>
        <source>Hops in the longest chain</source>
        <translation>さいこうの ジャンプ</translation>
    </message>
    <message>
        <source>Fewest moves: %1</source>
        <translation>いちばん はやい ゴール：%1</translation>
    </message>
    <message>
        <source>Who has beaten whom</source>
        <translation>みんなの かち・まけ</translation>
    </message>
    <message>
        <source>Erase the progress of %1?</source>
        <translation>%1さんの せいせきを けす？</translation>
    </message>
    <message>
        <source>Their stars, puzzles and wins go for good. Their games stay in the History.</source>
        <translation>ほしも パズルも かち・まけも きえて、もとに もどせないよ。ゲームの きろくは のこるよ。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PromptBar</name>
    <message>
        <source>Connection lost. Reconnecting…</source>
        <translation>きれちゃった。つなぎなおしているよ…</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1が 「まった」を したいって。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>いいよ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>だめ</translation>
    </message>
    <message>
        <source>Waiting for the others to allow the takeback…</source>
        <translation>「まった」の へんじを まっているよ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1は おでかけちゅう。</translation>
    </message>
    <message>
        <source>Let a CPU stand in</source>
        <translation>コンピューターに まかせる</translation>
    </message>
    <message>
        <source>The host may have closed the game.</source>
        <translation>ホストが アプリを とじたのかも。</translation>
    </message>
    <message>
        <source>A CPU is playing for you.</source>
        <translation>コンピューターが かわりに うごかしているよ。</translation>
    </message>
    <message>
        <source>I&apos;m back</source>
        <translation>ただいま</translation>
    </message>
    <message>
        <source>The others are waiting. Move soon, or they can let a CPU play for you.</source>
        <translation>みんなが まっているよ。うごかさないと、コンピューターが かわるかも。</translation>
    </message>
    <message>
        <source>Your resignation has not been sent yet.</source>
        <translation>こうさんは まだ おくれていないよ。</translation>
    </message>
    <message>
        <source>What you did will be sent once it is back.</source>
        <translation>つながったら おくるね。</translation>
    </message>
    <message>
        <source>%1 is away, and %2 has come to watch. Is it the same person?</source>
        <translation>%1さんが いなくて、%2さんが みに きたよ。おなじ ひと？</translation>
    </message>
    <message>
        <source>Give them the seat</source>
        <translation>せきを わたす</translation>
    </message>
    <message>
        <source>Use a CPU</source>
        <translation>コンピューターに する</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t moved for a long time.</source>
        <translation>%1さんが ずっと うごかしていないよ。</translation>
    </message>
    <message>
        <source>Is the seat of someone who is away yours? A player here can hand it back to you.</source>
        <translation>おでかけちゅうの せきは あなたの せき？ あそんでいる ひとに かえしてもらえるよ。</translation>
    </message>
    <message>
        <source>If it stays down, ask for a new link.</source>
        <translation>つながらないときは、あたらしい リンクを もらってね。</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>ちがう ひと</translation>
    </message>
</context>
<context>
    <name>diamond::ui::PuzzleScreen</name>
    <message>
        <source>dddd, d MMMM</source>
        <translation>Mがつ dにち</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>たすけて</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>やりなおす</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>すすみぐあい</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>You have solved them all!</source>
        <translation>ぜんぶ できたね！</translation>
    </message>
    <message>
        <source>That&apos;s it! Well done.</source>
        <translation>せいかい！ よく できました。</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>おしい！ もう いっかい。</translation>
    </message>
    <message>
        <source>Here is the answer. Follow it to the star.</source>
        <translation>これが こたえだよ。せんの とおりに、ほしまで うごかそう。</translation>
    </message>
    <message>
        <source>Move this piece. Where should it go?</source>
        <translation>この こまを うごかそう。どこへ いくのかな？</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1かいめ（ぜんぶで %2）</translation>
    </message>
    <message>
        <source>Steps forward: %1 of %2</source>
        <translation>すすんだ かず：%1／%2</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>つぎの パズル</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>おわる</translation>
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
        <translation>もういちど やる</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>やってみる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ReachBanner</name>
    <message>
        <source>Invite friends</source>
        <translation>ともだちを よぶ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>This table has a new link. Send it to anyone who has dropped out.</source>
        <translation>リンクが かわったよ。きれちゃった ひとに おくってね。</translation>
    </message>
    <message>
        <source>Far-away friends can&apos;t reach this table.</source>
        <translation>とおくの ともだちと つながらないよ。</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>リンクを みる</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>くわしく</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ReachChoice</name>
    <message>
        <source>Who can come</source>
        <translation>はいれる ひと</translation>
    </message>
    <message>
        <source>People nearby</source>
        <translation>ちかくの ひと</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこからでも</translation>
    </message>
    <message>
        <source>Looking for a way</source>
        <translation>つなぎかたを さがしているよ</translation>
    </message>
    <message>
        <source>This can take a minute.</source>
        <translation>1ぷんくらい かかるかも。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>No way was found to let far-away friends in.</source>
        <translation>とおくの ともだちと つなげなかったよ。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Close the table to far-away friends?</source>
        <translation>とおくの ともだちが はいれないように する？</translation>
    </message>
    <message>
        <source>Anyone who came from the internet is cut off, and their link stops working.</source>
        <translation>とおくから きている ひとは きれて、その リンクも つかえなくなるよ。</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>はいれなく する</translation>
    </message>
</context>
<context>
    <name>diamond::ui::ResultsCard</name>
    <message>
        <source>Play again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふりかえり</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>けっか</translation>
    </message>
    <message>
        <source>%1 wants to play again.</source>
        <translation>%1が もういちど あそびたいって。</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree…</source>
        <translation>%1の へんじを まっているよ…</translation>
    </message>
    <message>
        <source>See it again</source>
        <translation>もういちど みる</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>かい うごかした</translation>
    </message>
    <message>
        <source>pieces ahead</source>
        <translation>こまの さ</translation>
    </message>
    <message>
        <source>pieces home</source>
        <translation>ゴールした こま</translation>
    </message>
    <message>
        <source>Best chain: %1 hops</source>
        <translation>れんぞく ジャンプ：%1かい</translation>
    </message>
    <message>
        <source>I&apos;ve changed my mind</source>
        <translation>やっぱり やめる</translation>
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
        <translation>しらべているよ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>この ゲームを しらべる</translation>
    </message>
    <message>
        <source>Worst moves</source>
        <translation>おしかった ところ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Lead, in moves</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ほぞん…</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>しらべおわったよ。</translation>
    </message>
    <message>
        <source>There was a better move</source>
        <translation>もっと いい てが あったよ</translation>
    </message>
    <message>
        <source>about half a move</source>
        <translation>すこし</translation>
    </message>
    <message>
        <source>about a move</source>
        <translation>1かいぶん</translation>
    </message>
    <message>
        <source>about %1 moves</source>
        <translation>%1かいぶん</translation>
    </message>
    <message>
        <source>Going to the star would have saved %1.</source>
        <translation>ほしへ いけば、%1 はやかったよ。</translation>
    </message>
    <message>
        <source>Round %1: %2
Cost %3</source>
        <translation>%1しゅうめ：%2
%3 とおまわり</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RoomScreen</name>
    <message>
        <source>Turn timer</source>
        <translation>かんがえる じかん</translation>
    </message>
    <message>
        <source>List in the lobby</source>
        <translation>ロビーに だす</translation>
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
        <translation>だれでも はいれるから、おしゃべりは きまった ことばだけだよ。</translation>
    </message>
    <message>
        <source>Waiting for a rival. The game starts when the seats are full.</source>
        <translation>あいてを まっているよ。せきが うまると はじまるよ。</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>ホストが はじめるのを まっているよ。</translation>
    </message>
    <message>
        <source>Everyone is here.</source>
        <translation>みんな そろったよ。</translation>
    </message>
    <message>
        <source>Send the link to your friends, and they will appear here.</source>
        <translation>リンクを おくると、ともだちが ここに くるよ。</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>みている ひと：%1</translation>
    </message>
    <message>
        <source>Start, with CPUs in the empty seats</source>
        <translation>コンピューターを いれて スタート</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>べつの きかいで つづける</translation>
    </message>
    <message>
        <source>Give up the seat</source>
        <translation>せきを あける</translation>
    </message>
    <message>
        <source>Anyone on this network can find and join a listed table, so its chat has only the phrases.</source>
        <translation>おなじ Wi-Fi の だれでも はいれるから、おしゃべりは きまった ことばだけだよ。</translation>
    </message>
    <message>
        <source>Play a CPU instead</source>
        <translation>コンピューターと あそぶ</translation>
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
        <translation>こうさん</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>おしまい</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>あがり</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>1かい やすみ</translation>
    </message>
    <message>
        <source>CPU stands in</source>
        <translation>おまかせちゅう</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>おでかけちゅう</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>この ひとの ばん</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RulesEditor</name>
    <message>
        <source>More options</source>
        <translation>くわしい せってい</translation>
    </message>
</context>
<context>
    <name>diamond::ui::RulesScreen</name>
    <message>
        <source>Try the lesson</source>
        <translation>れんしゅう してみる</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The star has %1 holes. Each player has %2 pieces: one King, and ordinary pieces.</source>
        <translation>ほしの ボードには あなが %1こ あるよ。こまは ひとり %2こで、1つが おうさまだよ。</translation>
    </message>
    <message>
        <source>The star has %1 holes. Each player has %2 pieces.</source>
        <translation>ほしの ボードには あなが %1こ あるよ。こまは ひとり %2こだよ。</translation>
    </message>
    <message>
        <source>Two or three players · Ages six and up · 15 to 25 minutes</source>
        <translation>2〜3にん・6さいから・15〜25ふん</translation>
    </message>
    <message>
        <source>Take turns to move one piece, red first. Nothing is ever captured: it is a race to the other side.</source>
        <translation>あかから じゅんばんに、こまを 1つ うごかすよ。こまは とられないよ。むかいがわまで きょうそうだ！</translation>
    </message>
    <message>
        <source>Our house rule: if nobody gains ground for %1 rounds, the game ends, and the nearest to their goal wins.</source>
        <translation>この アプリだけの ルール：%1しゅうの あいだ だれも すすまないと おわり。ゴールに いちばん ちかい ひとの かちだよ。</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>ほかの きまり</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SaveWarnings</name>
    <message>
        <source>Your settings weren&apos;t saved</source>
        <translation>せっていを ほぞん できなかったよ</translation>
    </message>
    <message>
        <source>They last until you quit.</source>
        <translation>アプリを とじるまでは つかえるよ。</translation>
    </message>
    <message>
        <source>The game wasn&apos;t saved</source>
        <translation>ほぞん できなかったよ</translation>
    </message>
    <message>
        <source>You can play on. Saving is tried again with every move.</source>
        <translation>このまま あそべるよ。うごかす たびに、また ほぞんしてみるね。</translation>
    </message>
    <message>
        <source>Nothing can be saved</source>
        <translation>なにも ほぞん できないよ</translation>
    </message>
    <message>
        <source>You can play, but new games and settings are lost when you quit.</source>
        <translation>あそべるけど、アプリを とじると あたらしい ゲームや せっていは きえるよ。おとなの ひとに みせてね。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>オーケー</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Scorebook</name>
    <message>
        <source>A newer version of the game keeps your progress. Update to add to it.</source>
        <translation>せいせきを のこすには、あたらしい アプリが いるよ。おとなの ひとに たのんでね。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Screen</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SeatChoice</name>
    <message>
        <source>Name for %1</source>
        <translation>%1の なまえ</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>あいて</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>いろ</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>ひと</translation>
    </message>
    <message>
        <source>%1: a person, or a CPU of this level</source>
        <translation>%1：ひとか、コンピューターの つよさ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>ハンデ なし</translation>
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
        <translation>すわる</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>みるだけ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>でてもらう</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>No CPU</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>At this PC</source>
        <translation>この パソコン</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>おでかけちゅう</translation>
    </message>
    <message>
        <source>Empty seat</source>
        <translation>あき</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>その ひとの なまえ</translation>
    </message>
    <message>
        <source>Who else is at this PC?</source>
        <translation>いっしょに あそぶのは だれ？</translation>
    </message>
    <message>
        <source>You will take turns with the same mouse and keyboard.</source>
        <translation>おなじ マウスを かわりばんこに つかうよ。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Add a second person at this screen</source>
        <translation>ここで もう ひとり あそぶ</translation>
    </message>
    <message>
        <source>Choose from the ladder</source>
        <translation>かちぬきの あいてから えらぶ</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>ハンデ なし</translation>
    </message>
    <message>
        <source>Head start: %1 pieces</source>
        <translation>ハンデ：こま %1こ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Settings</name>
    <message>
        <source>Your settings can&apos;t be saved to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>diamond::ui::SettingsScreen</name>
    <message>
        <source>Your name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ことば</translation>
    </message>
    <message>
        <source>System</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>がめんの いろ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>あかるい</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>くらい</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>こまの うごき</translation>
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
        <translation>ばんの ひとに あわせて ボードを まわす</translation>
    </message>
    <message>
        <source>Show the holes&apos; names</source>
        <translation>あなの なまえを だす</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>おと</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>せってい</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>That is not an address. One looks like relay.example.org, or 192.168.0.5:28181.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tables open on %1.</source>
        <translation>テーブルは %1 に できるよ。</translation>
    </message>
    <message>
        <source>You need no relay: without one, your tables open on this PC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>もじの おおきさ</translation>
    </message>
    <message>
        <source>Paste any of its links</source>
        <translation>サーバーの リンクを はりつける</translation>
    </message>
    <message>
        <source>Your own server (relay)</source>
        <translation>じぶんの サーバー</translation>
    </message>
</context>
<context>
    <name>diamond::ui::SetupScreen</name>
    <message>
        <source>Play against the CPU</source>
        <translation>コンピューターと あそぶ</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>みんなで あそぶ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Nobody here is a person. You can watch the CPUs play.</source>
        <translation>ひとが いないよ。コンピューターの ゲームを みられるよ。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>みる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Sheet</name>
    <message>
        <source>OK</source>
        <translation>オーケー</translation>
    </message>
</context>
<context>
    <name>diamond::ui::StandingsGraph</name>
    <message>
        <source>Each player&apos;s lead, in moves, over the course of the game</source>
        <translation>だれが リードしていたかの グラフ</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableActions</name>
    <message>
        <source>Take back</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすめる</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>こうさん</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>でる</translation>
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
        <translation>%1が 「だめ」だって。</translation>
    </message>
    <message>
        <source>Your time ran out, so %1 was played for you.</source>
        <translation>じかんぎれ。かわりに %1 と うごかしたよ。</translation>
    </message>
    <message>
        <source>%1 ran out of time, so %2 was played for them.</source>
        <translation>%1さんが じかんぎれ。かわりに %2 と うごかしたよ。</translation>
    </message>
    <message>
        <source>Your move was taken back.</source>
        <translation>あなたの こまを もどしたよ。</translation>
    </message>
    <message>
        <source>%1 took a move back.</source>
        <translation>%1さんが こまを もどしたよ。</translation>
    </message>
    <message>
        <source>You have resigned.</source>
        <translation>こうさんしたよ。</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1さんが こうさんしたよ。</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1さんが せきを はなれたよ。</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>%1さんが もどったよ。</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>あなたが ホストに なったよ。</translation>
    </message>
    <message>
        <source>%1 is the host now.</source>
        <translation>%1さんが ホストに なったよ。</translation>
    </message>
    <message>
        <source>A CPU is playing for you.</source>
        <translation>コンピューターが かわりに うごかしているよ。</translation>
    </message>
    <message>
        <source>A CPU is playing for %1.</source>
        <translation>コンピューターが %1さんの かわりを しているよ。</translation>
    </message>
    <message>
        <source>You are playing again.</source>
        <translation>ゲームに もどったよ。</translation>
    </message>
    <message>
        <source>%1 is playing again.</source>
        <translation>%1さんが ゲームに もどったよ。</translation>
    </message>
    <message>
        <source>You can&apos;t move, so your turn is skipped.</source>
        <translation>うごける こまが ないから、1かい やすみ。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, so their turn is skipped.</source>
        <translation>%1は うごけないから、1かい やすみ。</translation>
    </message>
    <message>
        <source>You can&apos;t move, so you are out.</source>
        <translation>うごける こまが ないから、ここで おしまい。</translation>
    </message>
    <message>
        <source>%1 can&apos;t move, and is out.</source>
        <translation>%1は うごけないから、おしまい。</translation>
    </message>
    <message>
        <source>The others are waiting for your move.</source>
        <translation>みんなが まっているよ。</translation>
    </message>
    <message>
        <source>%1 has been reminded to move.</source>
        <translation>%1さんに、ばんだよと しらせたよ。</translation>
    </message>
    <message>
        <source>The seat is yours.</source>
        <translation>あなたの せきに なったよ。</translation>
    </message>
    <message>
        <source>%1 has taken the seat.</source>
        <translation>%1さんが せきに ついたよ。</translation>
    </message>
    <message>
        <source>The host has removed %1.</source>
        <translation>ホストが %1さんに でてもらったよ。</translation>
    </message>
    <message>
        <source>Only CPUs were left racing, so the game has ended.</source>
        <translation>のこりが コンピューターだけに なったから、おわりだよ。</translation>
    </message>
    <message>
        <source>The game has begun, so you are watching.</source>
        <translation>もう はじまっているから、みていてね。</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>せきが いっぱいだから、みていてね。</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>リンクの QRコード</translation>
    </message>
    <message>
        <source>Link for your other device</source>
        <translation>べつの きかいで ひらく リンク</translation>
    </message>
    <message>
        <source>Link copied. Open it on your other device.</source>
        <translation>リンクを コピーしたよ。べつの きかいで ひらいてね。</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>べつの きかいで つづける</translation>
    </message>
    <message>
        <source>Scan this, or open the link there. It works once, for %1 minutes. Whoever opens it gets your seat.</source>
        <translation>これを よみとるか、リンクを ひらいてね。%1ふんの あいだ、1かいだけ つかえるよ。ひらいた ひとが あなたの せきに すわるよ。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクを コピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>diamond::ui::TableScreen</name>
    <message>
        <source>Moves</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Nobody is gaining ground.
Rounds left: %1</source>
        <translation>だれも すすんでいないよ。
あと %1しゅうで おわり</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>いい てを さがしているよ…</translation>
    </message>
    <message>
        <source>The best chain, once more!</source>
        <translation>さいこうの ジャンプを もういちど！</translation>
    </message>
    <message>
        <source>Try this! Click the star to move.</source>
        <translation>ほしを クリックすると うごくよ。</translation>
    </message>
</context>
<context>
    <name>diamond::ui::Tables</name>
    <message>
        <source>You have joined this table from somewhere else.</source>
        <translation>べつの ところから この テーブルに はいったよ。</translation>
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
        <translation>あそぶ ひと</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>ほかの ひと…</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>その ひとの なまえ</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>あそぶのは だれ？</translation>
    </message>
    <message>
        <source>Each person has stars and puzzles of their own.</source>
        <translation>ほしと パズルは、ひとりずつ べつべつだよ。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>オーケー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
</context>
</TS>
