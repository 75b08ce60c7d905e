//! Any wording, in any surroundings, with any one move dropped, added or changed.

use fastrand::Rng;

use super::lists::SURROUNDINGS;
use super::shapes::{NAMINGS, STYLES};
use super::*;

/// The disk, the source and the target, with rods counted from 0.
type Step = [usize; 3];

fn solution(disks: usize, from: usize, to: usize) -> Vec<Step> {
    let spare = 3 - from - to;
    match disks {
        0 => Vec::new(),
        _ => [
            solution(disks - 1, from, spare),
            vec![[disks, from, to]],
            solution(disks - 1, spare, to),
        ]
        .concat(),
    }
}

fn spoil(steps: &mut Vec<Step>, disks: usize, rng: &mut Rng) {
    let (at, other) =
        (rng.usize(..steps.len()), [rng.usize(1..=disks), rng.usize(..3), rng.usize(..3)]);
    match rng.usize(..6) {
        part @ ..3 => steps[at][part] = other[part],
        3 => _ = steps.remove(at),
        4 => steps.insert(at + rng.usize(..=1), other),
        _ => {}
    }
}

/// By three stacks, which know nothing of the game's own rules.
fn truth(steps: &[Step], disks: usize, names_disks: bool) -> String {
    let mut rods = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    for (made, &[named, from, to]) in steps.iter().enumerate() {
        match rods[from].pop() {
            Some(disk)
                if from != to
                    && rods[to].last().is_none_or(|&under| under > disk)
                    && (named == disk || !names_disks) =>
            {
                rods[to].push(disk)
            }
            _ => return format!("illegal {made}"),
        }
    }
    let verdict = match rods[2].len() == disks {
        true if steps.len() == (1 << disks) - 1 => "optimal",
        true => "solved",
        false => "unfinished",
    };
    format!("{verdict} {}", steps.len())
}

fn write(steps: &[Step], style: &str, rng: &mut Rng) -> String {
    let rods: Vec<&str> = rng.choice(NAMINGS).unwrap().split(',').collect();
    let between =
        rng.choice(["\n", "\n", "\n", "\n\n", "\n[[3], [2], [1]]\n", " # and so on\n"]).unwrap();
    let line = |(&[disk, from, to], number): (&Step, usize)| {
        let text = style.replace("{n}", &number.to_string()).replace("{d}", &disk.to_string());
        text.replace("{f}", rods[from]).replace("{t}", rods[to]) + between
    };
    let list: String = steps.iter().zip(1..).map(line).collect();
    let prompt = rng.choice(["", "", "", "How many disks? ", "First move: "]).unwrap();
    let [before, after] =
        [(); 2].map(|()| (*rng.choice(SURROUNDINGS).unwrap(), if rng.bool() { "\n" } else { "" }));
    format!("{}\n{}{prompt}{list}{}{}", before.0, before.1, after.1, after.0)
}

#[test]
fn every_list_gets_its_true_verdict_or_a_refusal() {
    let (lists, mut refused) = (6000, 0);
    for seed in 0..lists {
        let mut rng = Rng::with_seed(seed);
        let (count, style) = (rng.usize(2..=5), rng.choice(STYLES).unwrap());
        let mut steps = solution(count, 0, 2);
        spoil(&mut steps, count, &mut rng);
        let text = write(&steps, style, &mut rng).replace("3 disks", &format!("{count} disks"));
        match read_from(text.as_bytes(), classic(count as u8), "") {
            Err(_) => refused += 1,
            checked => assert_eq!(
                summary(checked),
                truth(&steps, count, style.contains("{d}")),
                "seed {seed}:\n{text}"
            ),
        }
    }
    assert!(refused < lists / 25, "{refused} refused");
}
