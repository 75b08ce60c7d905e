//! Any wording, in any kind of text, with any one move dropped, added or changed.

use fastrand::Rng;
use strum::{EnumIter, IntoEnumIterator};

use super::lists::SURROUNDINGS;
use super::shapes::{NAMINGS, STYLES};
use super::*;
use Text::*;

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

const OUTLINES: &[&str] = &[
    "1. Move n-1 disks from source to spare\n2. Move the largest from source to target",
    "- Move disks 1-2 from {f} to {d}\n- Move disk 3 from {f} to {t}\n- Put them on {t}",
    "Move the top part from {f} to {d}, and so on...\nThen move the last one from {f} to {t}.",
    "The small disk circles {f} -> {t} -> {d} -> {f}...",
];
const HEADINGS: &[&str] =
    &["Next:\n", "\n### More\n\n", "```\n\nLet me go on.\n```\n", "# Weiter\n"];
const PLANS: &[&str] = &["(move d{d} {f} {t})", "{n}: GO(D{d},{f},{t})", "disk{d} from {f} to {t}"];
const GAPS: &[&str] = &["\n", "\n", "\n", "\n\n", "\n[[3], [2], [1]]\n", " # and so on\n"];
const TABLES: &[(&str, &str)] = &[
    ("move_id,from_peg,to_peg,peg0,peg1,peg2\n", "{n},{f},{t},3 2,,1"),
    ("| Step | Disk | Source | Target |\n|---|---|---|---|\n", "| {n} | {d} | {f} | {t} |"),
];

#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
enum Text {
    Plain,
    Sections,
    Outlined,
    GivenAgain,
    Log,
    Corrected,
    Samples,
    Planned,
}

/// A text of the given kind, and its true verdict if it has one.
fn write(kind: Text, disks: usize, rng: &mut Rng) -> (String, Option<String>) {
    let rods: Vec<&str> = rng.choice(NAMINGS).unwrap().split(',').collect();
    let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
    let [style, reply, gap] = [STYLES, STYLES, GAPS].map(&mut pick);
    let [heading, outline, plan] = [HEADINGS, OUTLINES, PLANS].map(&mut pick);
    let prompt = pick(&["", "", "", "How many disks? ", "First move: "]);
    let [before, after] = [(); 2].map(|()| [pick(SURROUNDINGS), pick(&["\n", "\n\n"])]);
    let table = TABLES.get(rng.usize(..16)).filter(|_| !matches!(kind, Log | Planned));
    let (header, style, gap) = table.map_or(("", style, gap), |table| (table.0, table.1, "\n"));
    let line = |style: &str, [disk, from, to]: Step, done: usize| {
        let text = style.replace("{n}", &(done + 1).to_string()).replace("{d}", &disk.to_string());
        text.replace("{f}", rods[from]).replace("{t}", rods[to]) + gap
    };
    let list = |steps: &[Step], done| -> String {
        steps.iter().zip(done..).map(|(&step, done)| line(style, step, done)).collect()
    };

    let whole = solution(disks, 0, 2);
    let mut steps = whole.clone();
    if !matches!(kind, Corrected | Samples | Planned) {
        spoil(&mut steps, disks, rng);
    }
    let cut = rng.usize(2..steps.len().max(4) - 1);
    let (all, heading) = (list(&steps, 0), heading.to_owned() + header);
    // Step numbers show a break by themselves.
    let seam = if style.contains("{n}") && rng.bool() { "" } else { &heading };
    let each = |say: &dyn Fn(Step, usize) -> String| {
        steps.iter().zip(0..).map(|(&it, n)| say(it, n)).join("")
    };
    let body = match kind {
        Plain => if header.is_empty() { prompt } else { "" }.to_owned() + &all,
        Sections => list(&steps[..cut], 0) + &heading + &list(&steps[cut..], cut),
        Outlined => {
            let outline = line(&outline.replace("{d}", rods[1]), [0, 0, 2], 0);
            let start = list(&whole[..if steps == whole { cut } else { 0 }], 0);
            format!("{outline}\n{start}{heading}{all}")
        }
        GivenAgain => all.clone() + &(heading + &all).repeat(rng.usize(1..=2)),
        Log => each(&|step, done| line(style, step, done) + &line(reply, step, done)),
        Corrected => {
            let astray = &solution(disks, 0, 1)[cut..][..rng.usize(1..=2)];
            list(&steps[..cut], 0) + &list(astray, cut) + seam + &list(&steps[cut..], cut)
        }
        Samples => {
            let resume = rng.usize(cut + 1..steps.len());
            list(&steps[..cut], 0) + seam + &list(&steps[resume..], resume)
        }
        Planned => each(&|step @ [disk, from, to], done| {
            let rod_of =
                |disk| steps[..done].iter().rfind(|it| it[0] == disk).map_or(0, |it| it[2]);
            let under = |rod| (disk + 1..=disks).find(|&larger| rod_of(larger) == rod);
            let name = |rod: usize| under(rod).map_or(rods[rod].into(), |it| format!("d{it}"));
            line(&plan.replace("{f}", &name(from)).replace("{t}", &name(to)), step, done)
        }),
    };
    let text = format!("{}{header}{body}{}{}", before.concat(), &after[1][1..], after[0]);
    let names_disks = style.contains("{d}") || kind == Log && reply.contains("{d}");
    let truth = (!matches!(kind, Samples | Planned)).then(|| truth(&steps, disks, names_disks));
    (text.replace("3 disks", &format!("{disks} disks")), truth)
}

#[test]
fn every_text_gets_its_true_verdict_or_a_refusal() {
    for kind in Text::iter() {
        let mut refused = 0;
        for seed in 0..2000 {
            let mut rng = Rng::with_seed(seed);
            let disks = rng.u8(if kind == Plain { 2 } else { 3 }..=5);
            let (text, truth) = write(kind, disks.into(), &mut rng);
            match read_from(text.as_bytes(), classic(disks), "") {
                Err(why) if kind == Planned && why.to_string().contains("a disk on a disk") => {}
                Err(_) => refused += 1,
                checked => assert_eq!(Some(summary(checked)), truth, "seed {seed}:\n{text}"),
            }
        }
        let percent = match kind {
            Planned => 0,
            Plain | Outlined | GivenAgain => 3,
            Sections => 9,
            Log | Corrected => 70,
            Samples => 100,
        };
        assert!(refused <= 20 * percent, "{refused} of {kind:?} refused");
    }
}
