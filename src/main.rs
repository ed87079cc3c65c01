//! The browser game's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    beacon_table::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The game runs in a browser: start it with scripts/play.");
}
