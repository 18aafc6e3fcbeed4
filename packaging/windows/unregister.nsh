# Part of the uninstaller. The extension stays if another program has taken it since.
ReadRegStr $0 SHCTX "Software\Classes\.diamond" ""
StrCmp $0 "DiamondGame.Record" 0 +2
DeleteRegKey SHCTX "Software\Classes\.diamond"
DeleteRegKey SHCTX "Software\Classes\DiamondGame.Record"
DeleteRegKey SHCTX "Software\Classes\diamond-game"
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

# By name, since an update runs this too, and has to keep what an administrator allowed on public networks.
nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name="Diamond Game at home"'
Pop $0
