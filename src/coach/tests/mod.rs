mod advice;
mod calls;
mod choices;
mod daily;
mod deals;
mod drills;
mod explanations;
mod ladder;
