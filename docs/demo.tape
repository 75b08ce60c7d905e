# The README's GIF. From the project's root, after `cargo build --release`: vhs docs/demo.tape
Output docs/demo.gif
Source docs/look.tape

# A tower in flight.
Type "hanoi watch 7 --zen --speed 3 --at 27"
Enter
Sleep 400ms
Show
Sleep 2.8s

# The second half of a perfect game, and its card.
Hide
Type "q"
Sleep 300ms
# A first win has no chart, so win one game unseen.
Type "echo ac | hanoi play 1 --plain; hanoi play 4"
Enter
Sleep 400ms
Type@110ms "1213231231321213"
Show
Type@110ms "23213123121323"
Sleep 2.8s

# A puzzle with one-way routes.
Hide
Type "q"
Sleep 300ms
Type "hanoi ladder 26"
Enter
Sleep 400ms
Show
Sleep 700ms
Type@200ms "1231233123"
Sleep 900ms

# 64 disks, with the Map.
Hide
Type "q"
Sleep 300ms
Type "hanoi watch 64 --speed 2e18 --at 35% --explain map"
Enter
Sleep 400ms
Show
Sleep 3.2s
