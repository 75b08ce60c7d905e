use super::Talk;
use crate::app::tests::rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::game::Unfair;
use crate::testing::{classic, puzzle, snapshot_settings, under};

#[test]
fn the_manuals_game_goes_as_it_shows() {
    let manual = include_str!("../../../docs/plain.md");
    let shown = manual.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let mut talk = Talk::playing(None);
    shown.lines().filter_map(|line| line.strip_prefix("> ")).for_each(|line| _ = talk.reply(line));
    assert_eq!(talk.transcript, shown);
}

#[test]
fn snapshots() {
    let _in_force = snapshot_settings().bind_to_scope();
    let review = format!(
        "{SLOPPY_WIN}; ; {SLOPPY_WIN}; status; review; 1; why; next; retry; ab; bc; ; replay; ; ; back"
    );
    let stats =
        format!("{WIN}; restart; {SLOPPY_WIN}; stats; list; 2; review; back; delete; ; yes; next");
    for (name, lines) in [
        (
            "play",
            "help; more; help undo; hint; why; coach; ab; why; slip; coach; ac; undo; redo; restart; undo",
        ),
        (
            "puzzles",
            "new 20; status; new 4; scramble; status; jumble; goal; share; pause; look; ; last",
        ),
        ("review", &review),
        (
            "watch",
            "watch; help; ; ; why; why bits; why code; previous; go 50%; new 64; go 50%; why recursion; end",
        ),
        ("practice", "practice; why; 7; ac; ab; back; kind; ; ba; next; back"),
        ("daily", "daily; previous; next; ; help; hint; back; back"),
        (
            "ladder",
            "puzzles; list; ; help; ab; undo; status; restart; ab bc ab ca cb ab; review; again; ac ab ca cb ab; ; ladder 49; ladder 33; goal; share; back; stats; list",
        ),
        ("stats", &stats),
    ] {
        insta::assert_snapshot!(name, Talk::playing(None).lines(lines).transcript);
    }
}

#[test]
fn a_move_can_be_typed_in_any_of_its_forms() {
    for line in ["ac", "AC", "13", "a c", "A C", "1 3", " a3\r", "a to c", "a-c", "A -> C"] {
        Talk::playing(None).answers(line, "1 to C.");
    }
}

#[test]
fn a_line_stops_at_the_first_move_that_does_not_stand() {
    let mut talk = Talk::playing(None);
    talk.answers("ac a b ab ca", "1 to C.\n2 to B.\nNo. Disk 3 cannot go on the smaller disk 2.\nThe rest of the line was dropped.");
    talk.answers("cb hello ac", "1 to B.\nA move is two rods, from and to, such as ac.");
    talk.answers("1 to c", "A move is two rods, from and to, such as ac.");
    talk.answers("aa", "No. A move takes two different rods.");
    talk.answers("ca ac", "No. There is no disk on C.\nThe rest of the line was dropped.");
    let board = "On A, 3. On B, 2 1. On C, nothing.\nThe goal is C.";
    talk.answers("look", board).answers("repeat", board);
    talk.mentions("ac ba bc ac ca", "Solved in 7 moves.").rig.has_made(7);
}

#[test]
fn a_long_run_of_disks_is_a_range() {
    Talk::playing(classic(64)).mentions("look", "On A, 64 down to 1. On B, nothing.");
    Talk::playing(puzzle("AABAAAAAAC", "CCCCCCCCCC"))
        .mentions("look", "On A, 9 down to 4, 2 1. On B, 3. On C, 10.");
}

#[test]
fn what_cannot_be_read_gets_one_line_and_changes_nothing() {
    let mut talk = Talk::playing(None);
    talk.answers("\u{9b}[2Jé", "\"?[2j?\" does nothing here. Type a move, such as ac, or help.");
    talk.answers(&"ac ca ".repeat(700), "No, that line is too long. The most is 4000 bytes.");
    talk.answers("new 65", "No, a puzzle has 1 to 64 disks.").rig.has_made(0);
    talk.lines("practice").answers("0", "No, the numbers go from 1 to 10.");
    talk.lines("watch").answers("go 8", "No, the range is 0 to 7, or 0% to 100%.");
}

#[test]
fn a_new_game_can_be_taken_back() {
    let mut talk = Talk::playing(None);
    talk.lines("ac ab")
        .mentions("new 3", "On A, 3 2 1.")
        .mentions("undo", "On A, 3. On B, 2. On C, 1.");
}

#[test]
fn a_game_begun_in_one_front_end_is_won_in_the_other() {
    let folder = DataFolder::new();
    let mut first = Talk::<()>::with(folder.plain().open(None));
    first.lines("ac ab").rig.quit();
    let mut second: Rig = folder.open(None);
    second.has_made(2).keys("32 13").quit();
    let mut third = Talk::<()>::with(folder.plain().open(None));
    assert!(third.transcript.starts_with("Resumed your game, 4 moves in. You can type restart"));
    third.mentions("ba bc ac", "Solved in 7 moves.").rig.quit();
    assert_eq!(folder.records().len(), 1);
}

#[test]
fn nothing_hurries_and_nothing_plays_by_itself() {
    let mut talk = Talk::playing(None);
    talk.lines("autoplay").rig.wait(60_000);
    talk.answers("", "1 to C.").lines("drills").rig.wait(600_000);
    let drill = talk.rig.drill();
    talk.rig.answer(drill.puzzle, drill.requirement());
    let answer = talk.rig.round().answers[0];
    assert!(answer.right && !answer.is_slow());

    talk.lines("rush; ").rig.wait(600_000).rush_through("++---");
    let record = talk.rig.rush_result().record;
    assert_eq!((record.score, record.unfair), (2, Some(Unfair::Untimed)));
    assert!(record.time.as_secs() > 600 && !talk.rig.rush_result().is_new_best());
}

#[test]
fn midnight_says_nothing_and_spends_no_first_try() {
    let mut talk = Talk::<()>::with(DataFolder::new().plain().daily());
    assert_eq!(talk.rig.app.next_deadline(), None);
    talk.rig.wait(3 * 3_600_000);
    talk.mentions("", "Wednesday 11 March").mentions("", "This try counts.");
}

#[test]
fn why_gives_both_counts_for_each_disk_that_has_a_choice() {
    let mut talk = Talk::playing(under("AB,AC,BC,CA,CB", puzzle("BBCAA", "CBACB")));
    talk.mentions("why", "Disk 4 has two ways to C, straight, 27 moves, or by way of B, 31.");
    talk.mentions("why", "Disk 3 has two ways to B, by way of A, 27 moves, or straight, 29.");
}

#[test]
fn other_rules_are_said_in_words() {
    let mut talk = Talk::playing(None);
    talk.mentions("rules", "under cyclic rules.")
        .mentions("look", "Disks go only from A, to B to C to A.");
    talk.answers("ac", "No. Closed from A, to C, go by way of B.");
    talk.mentions("why", "Disk 3 can reach C only by way of B");
    talk.answers("new 41", "No, with a closed route, a puzzle has 1 to 40 disks.");
    talk.lines("new 4").answers("share", "hanoi play 4 --from A --to C --rules cyclic");
    talk.mentions("rules", "Closed between A, and C.");
    talk.lines("ab; rules classic").mentions("rules adjacent", "On A, 4 3 2. On B, 1.");
    talk.mentions("rules round", "No, give classic, cyclic");
    talk.lines("watch").mentions("why code", "hanoi(1, A, C, B), moving disk 1 from A, to B.");
    assert!(!talk.reply("more").contains("bits"));
}

#[test]
fn a_new_tower_leaves_the_routes_of_a_ladder_puzzle_or_a_lesson_behind() {
    for lines in ["ladder 38", "ladder 25", "practice; 9"] {
        let mut talk = Talk::playing(None);
        talk.lines(lines).lines("new 3").answers("ac", "1 to C.").rig.quit();
        let later: Rig = talk.rig.folder.open(None);
        assert_eq!(later.game().puzzle(), classic(3), "{lines}");
    }
}
