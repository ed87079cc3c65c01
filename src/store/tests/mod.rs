mod editor;
mod game;
mod gesture;
mod readout;
