# From the project's root, after `cargo build --release`: vhs docs/demo.tape
Output docs/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Width 850
Set Height 500
Set Padding 12
Set Framerate 30
Set Theme { "background": "#14131d", "foreground": "#e4e2ee" }

Hide
Type "export HANOI_DATA_DIR=$(mktemp -d) HANOI_CONFIG=/dev/null COLORTERM=truecolor LANG=C.UTF-8; clear"
Enter
Type "target/release/hanoi watch 6 --zen --at 22 --theme dark"
Enter
Sleep 600ms
Show

# Six disks, with only the board.
Sleep 4s

# A perfect game, and its card.
Hide
Tab 3
Sleep 200ms
Show
Sleep 1s
Type@240ms "13123213212313"
Sleep 3.8s

# Autoplay with five disks, explained.
Type@500ms "n+"
Type "pe"
Sleep 3.5s
Type "e"
Sleep 3.5s

# All 64.
Hide
Type "eeep"
Type@5ms "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]+++++++++++++++++++++++++ "
Show
Sleep 2s
Space
Sleep 1.5s
