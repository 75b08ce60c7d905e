//! Which explanation Watch shows, and where the Code explanation stands between two moves.

use super::Watch;
use crate::coach::{BitsPage, CallStep, Chain, Explanation, steps_after};
use crate::context::Context;
use crate::game::Jump;
use crate::puzzle::DiskCount;
use crate::store::{Change, Settings};

impl Watch {
    pub fn explanations(&self) -> &'static [Explanation] {
        if self.is_list() {
            Explanation::OF_ANY_POSITION
        } else {
            Explanation::of_solution(self.playback.puzzle().rules())
        }
    }

    /// Shows `explanation`, or the nearest to it that suits what is being watched.
    pub fn explain(&mut self, explanation: Option<Explanation>) {
        let choices = self.explanations();
        self.explanation =
            explanation.map(|wanted| if choices.contains(&wanted) { wanted } else { choices[0] });
    }

    /// What the recursive function is doing. A list of moves has no such thing, and nor has a
    /// single move between two towers.
    pub fn call_step(&self) -> Option<CallStep> {
        self.call_steps().into_iter().nth_back(self.calls_before_move)?
    }

    /// The tower that the next move helps to build, while Recursion is there to speak of it.
    pub(super) fn marked_tower(&self) -> Option<DiskCount> {
        if self.explanation != Some(Explanation::Recursion) || self.zen || self.blurred().is_some()
        {
            return None;
        }
        Some(Chain::of(self.playback.remaining())?.sub_tower()?.disks)
    }

    /// The choice is remembered, unless it is made in a replay.
    pub(super) fn switch_explanation(
        &mut self,
        explanation: Option<Explanation>,
        context: &mut Context,
    ) {
        self.explanation = explanation;
        self.bits_page = BitsPage::Loop;
        if !self.is_replay {
            let explanation = Some(Explanation::name_of(explanation).into());
            context.store.write(Change::settings(Settings { explanation, ..Settings::default() }));
        }
    }

    /// Pauses and takes `step`, if Code is shown. Otherwise it pauses and shows Code.
    pub(super) fn step_by_call(&mut self, step: fn(&mut Self), context: &mut Context) {
        if self.is_list() {
            return;
        }
        self.playing = false;
        match self.explanation {
            Some(Explanation::Code) => step(self),
            _ => self.switch_explanation(Some(Explanation::Code), context),
        }
    }

    pub(super) fn next_call(&mut self) {
        if self.calls_before_move > 0 {
            self.calls_before_move -= 1;
        } else if self.playback.left() > 0 {
            self.jump(Jump::Forward);
            self.go_to_first_call();
        }
    }

    pub(super) fn previous_call(&mut self) {
        if self.calls_before_move + 1 < self.call_steps().len() {
            self.calls_before_move += 1;
        } else if self.playback.made() > 0 {
            self.jump(Jump::Back);
        }
    }

    pub(super) fn go_to_first_call(&mut self) {
        self.calls_before_move = self.call_steps().len().saturating_sub(1);
    }

    fn call_steps(&self) -> Vec<Option<CallStep>> {
        self.playback.plan().map_or(Vec::new(), |plan| steps_after(plan, self.moves_before_topic()))
    }
}
