# From the project's root, after `cargo build --release`: vhs docs/demo.tape
Output docs/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Width 850
Set Height 500
Set Padding 12
Set Framerate 20
Set Theme { "background": "#16161c", "foreground": "#d8d8d8" }

Hide
Type "export HANOI_DATA_DIR=$(mktemp -d) COLORTERM=truecolor LANG=C.UTF-8; clear; target/release/hanoi --theme dark"
Enter
Sleep 1s
Show

# A game with one slip, and its review.
Sleep 1.5s
Type@260ms "1223123213212313"
Sleep 3s

# Autoplay with five disks, and each explanation.
Type@400ms "n+p"
Sleep 4s
Type "e"
Sleep 3.5s
Type "e"
Sleep 2.5s
Type "e+"
Sleep 3s

# All 64.
Type "eep"
Hide
Type@5ms "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]++++++++++++++++++++++"
Show
Sleep 1.5s
Space
Sleep 1.5s
