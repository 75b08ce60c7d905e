//! What is said of each event, and of the reason for a move.

use super::screens;
use super::speech::Speech;
use crate::app::Event;
use crate::coach::Link;
use crate::sentences::{Message, Reasoning, Voice, link_sentence};

/// A longer list of links or calls loses its middle.
const LONGEST_LIST: usize = 7;

pub fn of(event: &Event, voice: Voice) -> Speech {
    let mut speech = Speech::default();
    match event {
        Event::Moved(step, _) => speech.line(format!("{} to {}.", step.disk, step.to)),
        Event::Undone(step) => speech.line(format!("{} back to {}.", step.disk, step.to)),
        // The screen's note is all that there is to say.
        Event::Refused(..) | Event::TakenBack(..) | Event::Hinted(_) | Event::Remarked(_) => {}
        // The review that comes to the top says it.
        Event::Won => {}
        // Plain mode has no hand.
        Event::Lifted(..) | Event::PutBack(_) => {}
    }
    match (event, screens::on_top(voice).note(voice, event)) {
        (Event::Hinted(_), Some(Message::Reason(reasoning))) => speech.reason(&reasoning),
        (_, Some(message)) => speech.verdict(message),
        (_, None) => {}
    }
    speech
}

impl Speech {
    /// A reason is long to listen to, so it waits to be asked for.
    pub(super) fn verdict(&mut self, message: Message) {
        match message {
            Message::Words(sentences) => self.lines_of(sentences),
            Message::Reason(reasoning) => {
                self.line(reasoning.opening());
                self.tip("Type why for the reason.");
            }
        }
    }

    /// The move comes first, for a listener who needs no more.
    pub(super) fn reason(&mut self, reasoning: &Reasoning) {
        // Disks already on their goal are never mentioned. Others that need not move are left out
        // only if the list is too long.
        let mut links = reasoning.chain.links();
        links.retain(|link| !matches!(link, Link::Home(_)));
        if links.len() > LONGEST_LIST {
            links.retain(|link| !matches!(link, Link::Stays(..)));
        }
        let links =
            abridged(links.into_iter().map(|link| link_sentence(link).to_string()).collect());
        let [answer, _] = reasoning.summary();
        self.line(answer.then(reasoning.is_past.then(|| reasoning.lead_in())).then(Some(links)));
    }
}

pub fn abridged(mut sentences: Vec<String>) -> String {
    if sentences.len() > LONGEST_LIST {
        let middle = LONGEST_LIST / 2..sentences.len() - LONGEST_LIST / 2;
        sentences.splice(middle, ["And so on down.".into()]);
    }
    sentences.join(" ")
}
