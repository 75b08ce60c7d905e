# What demo.tape and stills.tape share: a window of about 90x28, and a new player's data folder.
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Width 850
Set Height 580
Set Padding 12
Set Framerate 25
Set TypingSpeed 10ms
Set Theme { "background": "#14131d", "foreground": "#e4e2ee" }

Hide
Type "export HANOI_DATA_DIR=$(mktemp -d) HANOI_CONFIG=/dev/null COLORTERM=truecolor LANG=C.UTF-8"
Enter
Type "PATH=$PWD/target/release:$PATH"
Enter
