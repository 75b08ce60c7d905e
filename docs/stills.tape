# The manual's pictures. From the project's root, after `cargo build --release`: vhs docs/stills.tape
Output target/stills.gif
Source docs/look.tape

# Six games of four disks, the last of them the best, with a pause in the middle.
Type "hanoi play 4"
Enter
Sleep 500ms
Type@190ms "121323123132121323213123121323r"
Type@160ms "1221121323123132121323213123121323r"
Type@170ms "121323123132121323213123121323r"
Type@140ms "121323123132121323213123121323r"
Type@150ms "121323123132121323213123121323r"
Type@100ms "12132312313212"
Sleep 250ms
Type@90ms "13"
Sleep 450ms
Type@105ms "23213123121323"
Sleep 2.5s
Show
Sleep 200ms
Screenshot docs/card.png
Sleep 200ms

Tab 4
Sleep 500ms
Screenshot docs/stats.png
Sleep 200ms

# The coach, on five disks: four good moves and a mistake.
Tab
Type@400ms "no"
Type@180ms "1312321323"
Sleep 1s
Screenshot docs/coach.png
Sleep 200ms

Type "j--"
Type@200ms "122312hh"
Sleep 500ms
Screenshot docs/rules.png
Sleep 200ms

Type "q"
Sleep 300ms
Type "hanoi watch 4 --at 5 --paused --explain code"
Enter
Sleep 700ms
Screenshot docs/code.png
Sleep 200ms

Type "q"
Sleep 300ms
Type "HANOI_DATA_DIR=$(mktemp -d) hanoi practice"
Enter
Sleep 700ms
Down
Up
Sleep 200ms
Screenshot docs/practice.png
Sleep 200ms

# Three puzzles of the ladder, played in plain mode.
Type "q"
Sleep 300ms
Type "for n in 1 2 3; do $(hanoi ladder $n --print | sed s/play/solve/) --format {from}{to} | hanoi ladder $n --plain; done"
Enter
Sleep 1s
Type "hanoi"
Enter
Sleep 500ms
Tab 3
Down 3
Sleep 500ms
Screenshot docs/puzzles.png
Sleep 200ms
