//! Text for the Bits panel, which solves a tower from the binary digits of each move's number.

use super::{Sentence, muted, strong};
use crate::coach::BitsPage;
use crate::solver::Transfer;

pub const LOOP: [&str; 4] = [
    "for m in range(1, 2**n):",
    "  disk   = lowest_one(m)",
    "  source = (m & (m-1)) % 3",
    "  target = ((m | (m-1)) + 1) % 3",
];

/// What the loop's `m` and `lowest_one` mean, in a long wording and a short one.
pub fn loop_terms() -> [Sentence; 2] {
    [
        "m is the move. lowest_one counts from the right to its first 1: 1, 2, 3...",
        "Move m: its rightmost 1 is the disk.",
    ]
    .map(muted)
}

/// Says which rods the numbers 0, 1 and 2 in `LOOP` mean, in a long wording and a short one.
pub fn rod_names(tower: Transfer) -> [Sentence; 2] {
    let (from, to, spare) = (tower.from, tower.to, tower.spare());
    let [odd, even] =
        [[from, spare, to], [from, to, spare]].map(|[a, b, c]| format!("{a} {b} {c}"));
    let [odd, even]: [Sentence; 2] = match tower.disks.get() % 2 {
        1 => [strong(odd), even.into()],
        _ => [odd.into(), strong(even)],
    };
    [
        ("Rods 0, 1, 2 are ", " when n is odd, and ", " when n is even."),
        ("0 1 2 = ", " (odd n), ", " (even)"),
    ]
    .map(|(start, between, end)| Sentence::from(start) + odd.clone() + between + even.clone() + end)
}

/// The question on a page of the Bits panel, and its answer as `[long, short]`. `None` for the page
/// that shows the code in `LOOP`.
pub fn bits_idea(page: BitsPage) -> Option<(&'static str, [&'static str; 2])> {
    Some(match page {
        BitsPage::Loop => return None,
        BitsPage::Disk => (
            "Why the rightmost 1?",
            [
                "In counting, a bit turns on only when all to its right have had their turns. In the same way \
             a disk moves only when all the smaller ones have. So the bit that has just turned on names the disk.",
                "A bit turns on once all to its right have had their turns. So does a disk, after the smaller ones.",
            ],
        ),
        BitsPage::Circle => (
            "Why % 3?",
            [
                "Disk 1 takes one step round rods 0, 2, 1 in every two moves. So after any even count k, it is \
             on rod k % 3. Both formulas only ask where disk 1 is.",
                "Disk 1 steps round 0, 2, 1 every two moves. After an even count k it is on rod k % 3.",
            ],
        ),
        BitsPage::Source => (
            "Why m & (m-1)?",
            [
                "Each move is the middle of a smaller job: to shift its disk with all the smaller ones. Clear m's \
             rightmost 1, and you have the count before that job, when disk 1 sat on top of them on the source.",
                "It is the count at which this disk and all smaller ones stood on the source, with disk 1 on top.",
            ],
        ),
        BitsPage::Target => (
            "Why (m | (m-1)) + 1?",
            [
                "m | (m-1) is the count at the end of that job, with disk 1 on top of the target. It is odd, and \
             % 3 needs an even count. Disk 1 rests during the next move, so adding 1 finds it still there.",
                "At m | (m-1) they all stand on the target. That count is odd, and disk 1 is still there at the next.",
            ],
        ),
        BitsPage::Parity => (
            "Why odd and even?",
            [
                "The largest disk moves once, from rod 0 to rod 2**n % 3. That is rod 2 when n is odd, and rod 1 \
             when n is even. So for an even tower, rods 1 and 2 trade names.",
                "The tower ends on rod 2**n % 3, which is 2 for an odd n and 1 for an even one.",
            ],
        ),
    })
}
