//! Fits a chain (the reason for a move, with a link for each disk) into the rows available.

use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::coach::{Chain, Link};
use crate::humanize::span;
use crate::puzzle::{Disk, DiskCount, Move};
use crate::text::{Reasoning, Sentence, and_so_on, both_counts, choice_words, link_words};
use crate::widgets::{Look, first_fitting, width_of};

/// At this width or more, each link is worded as a full sentence, which fits on one row.
fn room_for_sentences(chain: &Chain) -> u16 {
    if chain.may_go_round() { 72 } else { 60 }
}

/// The width that the links would like. Only an unusually long choice adds to it, so that the text
/// seldom shifts from move to move.
pub fn width(look: &Look, reasoning: &Reasoning) -> u16 {
    let choices = reasoning.chain.links().into_iter().filter(|link| link.choice().is_some());
    let widths = choices.map(|link| width_of(&row(look, reasoning, link, u16::MAX)));
    widths.fold(room_for_sentences(&reasoning.chain), u16::max)
}

/// The chain's links, one row per disk. If `rows` is too few, disks at either end that need not move
/// share a row or are left out. If that is not enough, the middle links are abridged.
pub fn lines(look: &Look, reasoning: &Reasoning, width: u16, rows: u16) -> Vec<Line<'static>> {
    let Reasoning { ref chain, is_past, .. } = *reasoning;
    let rows = usize::from(rows);
    let links = chain.links();
    let row = |&link: &Link| row(look, reasoning, link, width);
    let (home, rest) =
        links.split_at(links.partition_point(|link| link.disk() > chain.lead().disk));
    let (open, waiting) =
        rest.split_at(rest.partition_point(|link| link.disk() >= chain.next_move().disk));
    if let Some(spare) = rows.checked_sub(open.len()) {
        let at_rest = |run: &[Link], rows: usize| -> Vec<Line> {
            let alone = if run.len() <= rows { run.len() } else { rows.saturating_sub(1) };
            let (alone, together) = run.split_at(alone);
            alone.iter().map(row).chain(all_at_rest(look, together, is_past)).take(rows).collect()
        };
        let waiting = at_rest(waiting, spare - usize::from(spare > 1 && !home.is_empty()));
        return [at_rest(home, spare - waiting.len()), open.iter().map(row).collect(), waiting]
            .concat();
    }
    let Some(spare) = rows.checked_sub(2).filter(|&spare| spare > 0) else { return Vec::new() };

    let (kept, middle) = pack_middle(look, open, width, spare).unwrap_or_else(|| {
        let [largest, smallest] = [open[1], open[open.len() - spare - 1]].map(Link::disk);
        (spare, vec![look.line(and_so_on(largest, smallest))])
    });
    let last = open[open.len() - kept..].iter().map(row);
    [row(&open[0])].into_iter().chain(middle).chain(last).collect()
}

/// One link, in the longest wording that fits.
fn row(look: &Look, reasoning: &Reasoning, link: Link, width: u16) -> Line<'static> {
    let Reasoning { ref chain, is_past, .. } = *reasoning;
    let counted = link.choice().into_iter().flat_map(|choice| choice_words(choice, is_past));
    let wordings = counted.chain([link_words(link, is_past, width < room_for_sentences(chain))]);
    let rows = wordings.map(|words| {
        let mut row = line![chip(look, link.disk(), chain.disk_count()), " "];
        row.extend(look.line(words));
        row
    });
    first_fitting(width, rows)
}

/// Abbreviates the middle links so that all links after the first fit in `spare + 1` rows. Returns how
/// many final links keep a full row, and the abbreviated rows, or `None` if they cannot fit.
fn pack_middle(
    look: &Look,
    links: &[Link],
    width: u16,
    spare: usize,
) -> Option<(usize, Vec<Line<'static>>)> {
    let mut kept = spare;
    while kept > 0 {
        let middle = packed(look, &links[1..links.len() - kept], width);
        let rows_left = (spare + 1).saturating_sub(middle.len());
        if kept <= rows_left {
            return Some((kept, middle));
        }
        kept = rows_left;
    }
    None
}

/// One row for several disks that need not move, as in `Disks 4-9 are on their goals already.`
fn all_at_rest(look: &Look, run: &[Link], is_past: bool) -> Option<Line<'static>> {
    let are = if is_past { "were" } else { "are" };
    let disks = span(run.last()?.disk(), run[0].disk());
    Some(Line::from(look.muted(match run[0] {
        Link::Stays(_, rod) => format!("Disks {disks} {are} on {rod} already."),
        _ => format!("Disks {disks} {are} on their goals already."),
    })))
}

fn chip(look: &Look, disk: Disk, disks: DiskCount) -> Span<'static> {
    look.chip(disk, disks, format!(" {:>1$} ", disk, disks.to_string().len()))
}

/// The links in brief, such as `then 7→B 6→C 5 stays`. Rows wrap only between links.
fn packed(look: &Look, links: &[Link], width: u16) -> Vec<Line<'static>> {
    // With three links or fewer there is room for "to", which beginners read more easily than "→".
    let (to, comma) = if links.len() <= 3 { (" to ", ",") } else { ("→", "") };
    let moves = |step: Move| line![format!("{}{to}", step.disk), look.strong(step.to), comma];
    let brief = |link: &Link| match *link {
        Link::Moves(step) | Link::GoesRound(step) => moves(step),
        Link::Chooses(choice) => {
            let counts =
                Sentence::from(format!("{} (", link.disk())) + both_counts(choice) + ")" + comma;
            first_fitting(width, [look.line(counts), moves(choice.way.first_move())])
        }
        Link::Home(disk) | Link::Stays(disk, _) => {
            line![look.muted(format!("{disk} stays{comma}"))]
        }
    };
    let mut rows = Vec::new();
    let mut row = line![look.muted("then")];
    let mut used = width_of(&row);
    for part in links.iter().map(brief) {
        let part_width = width_of(&part);
        if used + 1 + part_width <= width {
            row.push_span(" ");
            row.extend(part);
            used += 1 + part_width;
        } else {
            rows.push(std::mem::replace(&mut row, part));
            used = part_width;
        }
    }
    rows.push(row);
    rows
}
