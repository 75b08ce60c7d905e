mod behaviour;
mod frames;
mod games;
mod race;
