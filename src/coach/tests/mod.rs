mod advice;
mod calls;
mod drills;
mod explanations;
