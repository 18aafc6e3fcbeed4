# Part of the installer: the .diamond file type, the diamond-game: scheme, and a rule for the firewall.
# After "--", nothing that a link holds can be taken for an option.
WriteRegStr SHCTX "Software\Classes\.diamond" "" "DiamondGame.Record"
WriteRegStr SHCTX "Software\Classes\DiamondGame.Record" "" "Diamond Game record"
WriteRegStr SHCTX "Software\Classes\DiamondGame.Record\DefaultIcon" "" "$INSTDIR\diamond-game.exe,0"
WriteRegStr SHCTX "Software\Classes\DiamondGame.Record\shell\open\command" "" '"$INSTDIR\diamond-game.exe" -- "%1"'

WriteRegStr SHCTX "Software\Classes\diamond-game" "" "URL:Diamond Game invite"
WriteRegStr SHCTX "Software\Classes\diamond-game" "URL Protocol" ""
WriteRegStr SHCTX "Software\Classes\diamond-game\DefaultIcon" "" "$INSTDIR\diamond-game.exe,0"
WriteRegStr SHCTX "Software\Classes\diamond-game\shell\open\command" "" '"$INSTDIR\diamond-game.exe" -- "%1"'

# SHCNE_ASSOCCHANGED has Explorer read them again.
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

# Only an administrator can answer the firewall's question. For a child, Windows blocks the game for good.
# A rule that blocks wins over one that allows, so any from an earlier release go first.
nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=all dir=in profile=private program="$INSTDIR\diamond-game.exe"'
Pop $0
nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name="Diamond Game at home" dir=in action=allow profile=private program="$INSTDIR\diamond-game.exe"'
Pop $0
