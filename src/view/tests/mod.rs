mod cards;
mod chart;
mod editor;
mod felt;
mod wishes;
