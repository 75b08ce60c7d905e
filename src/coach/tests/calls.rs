//! The Code explanation against a real recursion, traced as it runs.

use crate::coach::*;
use crate::puzzle::{Disk, Move, Puzzle, Rod, Rules};
use crate::solver::Plan;
use crate::testing::*;

/// What happened, and the stack as it did.
type Trace = Vec<(Doing, Vec<String>)>;

fn hanoi(n: u8, [x, y, z]: [Rod; 3], rules: Rules, stack: &mut Vec<String>, trace: &mut Trace) {
    let moving = |from, to| Doing::Moving(Move { disk: Disk::new(n).unwrap(), from, to });
    stack.push(format!("hanoi({n}, {x}, {y}, {z})"));
    trace.push((Doing::Starting, stack.clone()));
    if n > 0 && rules.is_open(x, y) {
        hanoi(n - 1, [x, z, y], rules, stack, trace);
        trace.push((moving(x, y), stack.clone()));
        hanoi(n - 1, [z, y, x], rules, stack, trace);
    } else if n > 0 {
        hanoi(n - 1, [x, y, z], rules, stack, trace);
        trace.push((moving(x, z), stack.clone()));
        hanoi(n - 1, [y, x, z], rules, stack, trace);
        trace.push((moving(z, y), stack.clone()));
        hanoi(n - 1, [x, y, z], rules, stack, trace);
    }
    trace.push((Doing::Returning, stack.clone()));
    stack.pop();
}

fn all_steps(plan: &Plan) -> impl Iterator<Item = Option<CallStep>> {
    (0..=plan.distance()).flat_map(|made| steps_after(plan, made))
}

#[test]
fn every_call_move_and_return_has_the_stack_of_a_real_recursion() {
    for (count, rules, (from, to)) in
        itertools::iproduct!(1..=5, all_rules(), pairs("AB AC BA BC CA CB"))
    {
        let mut trace = Trace::new();
        hanoi(count, [from, to, from.third(to)], rules, &mut Vec::new(), &mut trace);
        let plan = Plan::new(Puzzle::towers(disks(count), from, to).under(rules).unwrap());
        let shown =
            |step: CallStep| (step.doing, step.stack().iter().map(Call::to_string).collect());
        assert_eq!(all_steps(&plan).flatten().map(shown).collect::<Trace>(), trace);
    }
}

#[test]
fn in_a_scramble_the_calls_make_the_plans_moves_and_all_return() {
    for plan in all_puzzles(4).chain(all_puzzles_under_any_rules(3)).map(Plan::new) {
        let mut moves = plan.moves();
        let mut depth = 0;
        for step in all_steps(&plan) {
            match step.map(|step| step.doing) {
                None => assert!(moves.next().is_some() && depth == 0),
                Some(Doing::Moving(step)) => assert_eq!(moves.next(), Some(step)),
                Some(Doing::Starting) => depth += 1,
                Some(_) => depth -= 1,
            }
        }
        assert_eq!((moves.next(), depth), (None, 0));
    }
}

#[test]
fn sixty_four_disks_are_reached_at_once() {
    let plan = Plan::new(classic(64));
    let ends = |made| {
        let steps = steps_after(&plan, made);
        (steps.len(), steps[steps.len() - 1].unwrap().stack().pop().unwrap().to_string())
    };
    assert_eq!(ends(0), (67, "hanoi(1, A, B, C)".into()));
    assert_eq!(ends((1 << 63) - 1), (66, "hanoi(64, A, C, B)".into()));
    assert_eq!(ends(u64::MAX), (66, "hanoi(64, A, C, B)".into()));
}
