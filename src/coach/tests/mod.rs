mod advice;
mod calls;
mod deals;
mod drills;
mod explanations;
mod ladder;
