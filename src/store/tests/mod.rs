mod attempts;
mod desk;
mod editor;
mod game;
mod planning;
mod playhead;
mod properties;
mod secret;
