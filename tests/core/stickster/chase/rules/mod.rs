mod descent;
mod hunting;
mod pens;
mod players;
mod skirmish;
mod tricks;
