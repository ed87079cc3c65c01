mod cards;
mod chart;
