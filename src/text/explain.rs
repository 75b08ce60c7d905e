//! Sentences for the panels that explain a solution's next move. Where a function returns alternative
//! wordings, the longest comes first.

use itertools::Itertools;

use crate::coach::{Call, Doing, Stage, Turn};
use crate::humanize::{counted, grouped, tower};
use crate::puzzle::{Disk, DiskCount};
use crate::solver::{Plan, Transfer};

/// Says which tower transfer within `plan` is being explained. `None` if it is the whole plan.
pub fn stretch(plan: &Plan, Transfer { disks, from, to, .. }: Transfer) -> Option<[String; 2]> {
    let disks = tower(disks);
    (plan.legs().len() > 1).then(|| {
        [
            format!("This stretch takes {disks} from {from} to {to}, and counts its moves from 1."),
            format!("Counting for {disks}, {from} to {to}:"),
        ]
    })
}

/// For the Odd and even panel: two sentences, on which disk moves next and where it goes. Each has a
/// long wording and a short one.
pub fn whose_turn(stage: &Stage) -> [[String; 2]; 2] {
    let step = stage.formula.result();
    let number = grouped(stage.formula.m);
    let always = |words: String| [words.clone(), words];
    match stage.turn() {
        Turn::Smallest => [
            [
                format!("Disk 1 makes every second move, and move {number} is its turn."),
                "It is disk 1's turn.".into(),
            ],
            always(format!("It steps round its circle, to {}.", step.to)),
        ],
        Turn::Other { resting_on: rod } => [
            match stage.alone {
                true => always(format!("Disk 1 is out of the way, on {rod}.")),
                false => [
                    format!("Disk 1 has just moved, so in move {number} it rests on {rod}."),
                    format!("Disk 1 rests on {rod}."),
                ],
            },
            [
                format!("The only legal move without it is {step}."),
                format!("Only disk {} can go, to {}.", step.disk, step.to),
            ],
        ],
    }
}

/// The disks of a tower that circle the same way as `first`, as in `Disks 1 and 3 circle`.
pub fn circling(first: Disk, tower: DiskCount) -> String {
    let alike: Vec<u8> = (first.number()..=tower.get()).step_by(2).collect();
    match alike[..] {
        [one, two] => format!("Disks {one} and {two} circle"),
        [one, two, three] => format!("Disks {one}, {two}, {three} circle"),
        [one, two, three, ..] => format!("Disks {one}, {two}, {three}… circle"),
        _ => format!("Disk {first} circles"),
    }
}

/// For the Code panel: what a call on the stack is doing, in a long wording and a short one.
pub fn call_doing(call: Call) -> [String; 2] {
    let wordings = match call.doing {
        Doing::Starting => ["just called", "called"],
        Doing::Clearing => ["clearing the way", "clearing"],
        Doing::Moving(step) => return [format!("moving {step}"), "moving".into()],
        Doing::Crossing => ["clearing the way again", "clearing"],
        Doing::Stacking => ["stacking back", "stacking"],
        Doing::Returning if call.height == 0 => ["the base case: nothing to move", "base case"],
        Doing::Returning => ["done: returning", "returning"],
    };
    wordings.map(String::from)
}

/// For the Code panel: how many moves the outermost call makes, and why, longest wording first.
pub fn call_count(tower: Transfer) -> [String; 3] {
    let Transfer { disks, from, to, rules } = tower;
    let moves = grouped(tower.distance());
    if rules.are_all_open() {
        return [
            format!(
                "n disks take T(n) = 2 T(n-1) + 1 moves, which is 2^n - 1. So T({disks}) = {moves}."
            ),
            "n disks take T(n) = 2 T(n-1) + 1 = 2^n - 1 moves.".into(),
            "Moves: T(n) = 2 T(n-1) + 1 = 2^n - 1".into(),
        ];
    }
    let terms = tower.parts().map(|part| grouped(part.distance())).join(" + ");
    let sum = if terms == moves { String::new() } else { terms + " = " };
    let call = Call { height: disks.get(), source: from, goal: to, doing: Doing::Starting };
    [
        format!("{call} makes {sum}{}.", counted(tower.distance(), "move")),
        format!("Moves: {sum}{moves}"),
        format!("Moves: {moves}"),
    ]
}
