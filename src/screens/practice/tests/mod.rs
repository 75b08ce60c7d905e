mod behaviour;
mod frames;
