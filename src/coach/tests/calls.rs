//! The Code explanation against a real recursion, traced as it runs.

use crate::coach::*;
use crate::puzzle::{Puzzle, Rod};
use crate::solver::Plan;
use crate::testing::*;

/// What happened, and the stack as it did.
type Trace = Vec<(Doing, Vec<String>)>;

fn hanoi(n: u8, [source, goal, spare]: [Rod; 3], stack: &mut Vec<String>, trace: &mut Trace) {
    stack.push(format!("hanoi({n}, {source}, {goal}, {spare})"));
    trace.push((Doing::Starting, stack.clone()));
    if n > 0 {
        hanoi(n - 1, [source, spare, goal], stack, trace);
        trace.push((Doing::Moving, stack.clone()));
        hanoi(n - 1, [spare, goal, source], stack, trace);
    }
    trace.push((Doing::Returning, stack.clone()));
    stack.pop();
}

fn all_steps(plan: &Plan) -> impl Iterator<Item = CallStep> {
    (0..=plan.distance()).flat_map(|made| steps_after(plan, made))
}

#[test]
fn every_call_move_and_return_has_the_stack_of_a_real_recursion() {
    for count in 1..=7 {
        for (from, to) in pairs("AB AC BA BC CA CB") {
            let mut trace = Trace::new();
            hanoi(count, [from, to, from.third(to)], &mut Vec::new(), &mut trace);
            let plan = Plan::new(Puzzle::towers(disks(count), from, to));
            let shown =
                |step: CallStep| (step.doing, step.stack().iter().map(Call::to_string).collect());
            assert_eq!(all_steps(&plan).map(shown).collect::<Trace>(), trace);
        }
    }
}

#[test]
fn in_a_scramble_the_calls_make_the_plans_moves_and_all_return() {
    for plan in all_puzzles(4).map(Plan::new) {
        let doing = |doing| all_steps(&plan).filter(move |step| step.doing == doing);
        let moves =
            doing(Doing::Moving).map(|step| step.stack().pop().unwrap().own_move().unwrap());
        assert!(moves.eq(plan.moves()));
        assert_eq!(doing(Doing::Starting).count(), doing(Doing::Returning).count());
    }
}

#[test]
fn sixty_four_disks_are_reached_at_once() {
    let plan = Plan::new(classic(64));
    let ends = |made| {
        let steps = steps_after(&plan, made);
        (steps.len(), steps[steps.len() - 1].stack().pop().unwrap().to_string())
    };
    assert_eq!(ends(0), (67, "hanoi(1, A, B, C)".into()));
    assert_eq!(ends((1 << 63) - 1), (66, "hanoi(64, A, C, B)".into()));
    assert_eq!(ends(u64::MAX), (66, "hanoi(64, A, C, B)".into()));
}
