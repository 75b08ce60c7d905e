//! Chooses which explanation panel Watch shows, and steps the Code panel through its calls.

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

    /// Shows `explanation` or, if it does not suit what is being watched, the first one that does.
    pub fn explain(&mut self, explanation: Option<Explanation>) {
        let choices = self.explanations();
        self.explanation =
            explanation.map(|wanted| if choices.contains(&wanted) { wanted } else { choices[0] });
    }

    /// The recursive solver's current step. `None` when replaying recorded moves, and for a move
    /// between two tower transfers, which no call makes.
    pub fn call_step(&self) -> Option<CallStep> {
        self.call_steps().into_iter().nth_back(self.calls_before_move)?
    }

    /// The size of the sub-tower to highlight: the one that the next move helps to build. `None` unless
    /// the Recursion explanation is shown and nothing is blurred.
    pub(super) fn marked_tower(&self) -> Option<DiskCount> {
        if self.explanation != Some(Explanation::Recursion) || self.zen || self.blurred().is_some()
        {
            return None;
        }
        Some(Chain::of(self.playback.remaining())?.sub_tower()?.disks)
    }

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

    /// Pauses, then runs `step` if the Code explanation is shown, or else switches to Code.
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
