//! The `beacon` command, for level authors and scripts.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

/// Cargo builds every binary for a wasm test run, though this one has no use there.
#[cfg(target_arch = "wasm32")]
fn main() {}
