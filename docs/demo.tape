# From the project's root, after `cargo build --release`: vhs docs/demo.tape
Output docs/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LetterSpacing 0
Set Width 850
Set Height 580
Set Padding 12
Set Framerate 20
Set Theme { "background": "#14131d", "foreground": "#e4e2ee" }

Hide
Type "export HANOI_DATA_DIR=$(mktemp -d) HANOI_CONFIG=/dev/null COLORTERM=truecolor LANG=C.UTF-8; clear"
Enter
Type "target/release/hanoi play 4"
Enter
Sleep 600ms

# A slower game first, so that there is a best to race.
Type@140ms "121323123132121323213123121323"
Sleep 2s
Type "r"
Sleep 300ms
Show

# A fast perfect game, and its card.
Sleep 400ms
Type@85ms "12132312313212"
Sleep 200ms
Type@70ms "13"
Sleep 250ms
Type@80ms "23213123121323"
Sleep 4s
Screenshot docs/card.png
Sleep 700ms

# The coach, on five disks: four good moves and a slip.
Type@400ms "no"
Type@180ms "1312321323"
Sleep 1s
Screenshot docs/coach.png
Sleep 2.5s

# Watch, with the Code explanation.
Hide
Tab
Type "[ee"
Sleep 3s
Space
Show
Sleep 2.9s
Screenshot docs/code.png
Sleep 4.6s

# Practice.
Tab
Sleep 500ms
Screenshot docs/practice.png
Sleep 1.5s

# Puzzles.
Tab
Down 2
Right 3
Sleep 500ms
Screenshot docs/puzzles.png
Sleep 1.5s

# Other rules.
Hide
Tab 2
Type "j--"
Type@200ms "122312hhh"
Show
Sleep 500ms
Screenshot docs/rules.png
