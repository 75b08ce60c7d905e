//! The gist of each explanation of a solution's next move. A pair of wordings is one at length, and
//! one in short.

use crate::coach::{Call, Doing, Stage, Turn};
use crate::solver::{Plan, Transfer};
use crate::words::{grouped, tower};

/// Which tower is being explained, where that is not simply the whole puzzle.
pub fn stretch(plan: &Plan, Transfer { disks, from, to }: Transfer) -> Option<[String; 2]> {
    let disks = tower(disks);
    (plan.legs().len() > 1).then(|| {
        [
            format!("This stretch takes {disks} from {from} to {to}, and counts its moves from 1."),
            format!("Counting for {disks}, {from} to {to}:"),
        ]
    })
}

/// Odd and even: whose turn it is, and where that disk goes.
pub fn whose_turn(stage: &Stage) -> [[String; 2]; 2] {
    let step = stage.formula.result();
    let number = grouped(stage.formula.m);
    let always = |words: String| [words.clone(), words];
    match stage.turn() {
        Turn::Smallest => [
            [
                format!("Move {number} is odd, so it is disk 1's turn."),
                "An odd move: disk 1's turn.".into(),
            ],
            always(format!("It steps round its circle, to {}.", step.to)),
        ],
        Turn::Other { resting_on: rod } => [
            match stage.alone {
                true => always(format!("Disk 1 is out of the way, on {rod}.")),
                false => [
                    format!("Move {number} is even, so disk 1 rests on {rod}."),
                    format!("An even move: disk 1 rests on {rod}."),
                ],
            },
            [
                format!("The only legal move without it is {step}."),
                format!("Only disk {} can go, to {}.", step.disk, step.to),
            ],
        ],
    }
}

/// Code: what a call on the stack is at.
pub fn call_doing(call: Call) -> [String; 2] {
    let moving = call.own_move().map(|step| format!("moving {step}"));
    let wordings = match (call.doing, &moving) {
        (Doing::Starting, _) => ["just called", "called"],
        (Doing::Clearing, _) => ["clearing the way", "clearing"],
        (Doing::Stacking, _) => ["stacking back", "stacking"],
        (Doing::Moving, Some(moving)) => [moving, "moving"],
        (_, Some(_)) => ["done: returning", "returning"],
        (_, None) => ["the base case: nothing to move", "base case"],
    };
    wordings.map(String::from)
}
