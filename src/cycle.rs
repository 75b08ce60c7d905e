/// The choice `steps` places after `current`, going round at either end.
pub fn wrapping<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(place as isize + steps).rem_euclid(choices.len() as isize) as usize]
}

/// Like [`wrapping`], with `None` as one more choice between the last and the first.
pub fn through_none<T: Copy + PartialEq>(
    choices: &[T],
    current: Option<T>,
    steps: isize,
) -> Option<T> {
    let all: Vec<_> = [None].into_iter().chain(choices.iter().copied().map(Some)).collect();
    wrapping(&all, current, steps)
}
