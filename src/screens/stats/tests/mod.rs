mod behaviour;
pub mod frames;
