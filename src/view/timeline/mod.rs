//! The timeline: a lane for each workstation, a bar for each job and a band for each card that turns.

pub mod bands;
pub mod bar;
pub mod chart;
pub mod fit;
