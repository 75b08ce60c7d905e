mod advice;
mod drills;
mod explanations;
