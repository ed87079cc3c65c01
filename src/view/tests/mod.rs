mod cards;
mod chart;
mod editor;
