mod editor;
mod game;
mod planning;
mod watching;
