//! The scripts, run on a copy of the project with stand-ins for the tools and the network.

#![cfg(unix)]

mod chromedriver;
mod languages;
mod machine;
mod modules;
mod site;
mod trunk;
