//! Where Trunk comes from, and how it is run.

use std::net::TcpListener;

use crate::machine::Machine;
use crate::modules::SPLITTER;

const RELEASES: &str = "web/github.com/trunk-rs/trunk/releases/download/v0.21.14";
const NEED_TRUNK: &str = "source scripts/lib/site.sh; need_trunk; trunk --version";

/// Publishes a program as Trunk's makers do, with its checksum beside it.
fn release(machine: &Machine, target: &str, program: &str) {
    machine.write_program("made/trunk", program);
    let archive = format!("{RELEASES}/trunk-{target}.tar.gz");
    let publish = format!(
        "mkdir -p {RELEASES}; tar -czf {archive} -C made trunk
        openssl dgst -sha256 -r {archive} | cut -c1-64 >{archive}.sha256"
    );
    machine.run(&publish).unwrap();
}

/// Its `cargo install` fails with the crate's own lock file.
fn with_compiler() -> Machine {
    let machine = Machine::new("Linux", "x86_64");
    machine.write_program("compiled", "echo trunk compiled");
    machine.install(
        "cargo",
        r#"[[ $* == *--quiet* ]] || echo "Compiling clap" >&2
        [[ $* != *--locked* ]] && mkdir -p "$6/bin" && cp "$HOME/compiled" "$6/bin/trunk""#,
    );
    machine
}

#[test]
fn the_release_binary_comes_first_and_is_fetched_once() {
    for (system, processor, target) in [
        ("Linux", "x86_64", "x86_64-unknown-linux-musl"),
        ("Linux", "aarch64", "aarch64-unknown-linux-gnu"),
        ("Darwin", "arm64", "aarch64-apple-darwin"),
        ("Darwin", "x86_64", "x86_64-apple-darwin"),
    ] {
        let machine = Machine::new(system, processor);
        for other in ["cargo", "micromamba"] {
            machine.install(other, r#"echo installer >>"$HOME/calls""#);
        }
        release(&machine, target, "echo trunk released");
        assert!(machine.run(NEED_TRUNK).unwrap().ends_with("trunk released\n"), "{target}");
        assert!(!machine.calls().contains("installer"));
        assert_eq!(machine.run(NEED_TRUNK).unwrap(), "trunk released\n");
        assert_eq!(machine.calls(), "");
    }
}

#[test]
fn without_github_conda_comes_before_compiling() {
    let machine = with_compiler();
    machine.write_program("packaged", "echo trunk packaged");
    machine.install("micromamba", r#"mkdir -p "$5/bin"; cp "$HOME/packaged" "$5/bin/trunk""#);
    assert!(machine.run(NEED_TRUNK).unwrap().ends_with("trunk packaged\n"));
    assert!(machine.calls().contains("github.com"));
    assert_eq!(machine.run(NEED_TRUNK).unwrap(), "trunk packaged\n");
}

#[test]
fn compiling_is_the_last_resort_and_shows_its_progress() {
    let said = with_compiler().run(NEED_TRUNK).unwrap();
    assert_eq!(said.matches("Compiling clap").count(), 2, "{said}");
    assert!(said.ends_with("trunk compiled\n"), "{said}");
}

#[test]
fn a_damaged_download_is_not_used() {
    let (machine, target) = (with_compiler(), "x86_64-unknown-linux-musl");
    release(&machine, target, "echo trunk released");
    machine.write(&format!("{RELEASES}/trunk-{target}.tar.gz.sha256"), &"0".repeat(64));
    let said = machine.run(NEED_TRUNK).unwrap();
    assert!(said.contains("checksum") && said.ends_with("trunk compiled\n"), "{said}");
}

#[test]
fn a_download_that_does_not_run_here_is_not_used() {
    let machine = with_compiler();
    release(&machine, "x86_64-unknown-linux-gnu", "exit 127");
    assert!(machine.run(NEED_TRUNK).unwrap().ends_with("trunk compiled\n"));
}

#[test]
fn when_all_fails_it_says_what_to_install() {
    let machine = Machine::new("Linux", "x86_64");
    machine.install("cargo", "exit 101");
    assert!(machine.run(NEED_TRUNK).unwrap_err().contains("Put it on PATH, or install micromamba"));
}

#[test]
fn no_color_may_have_any_value() {
    let mut machine = Machine::new("Linux", "x86_64");
    for idle in ["cc", "cargo", "zip"] {
        machine.install(idle, "");
    }
    machine.write("lib/rustlib/wasm32-unknown-unknown/std", "");
    machine.install("rustc", r#"[[ $1 == --version ]] && echo "rustc 1.96.0" || echo "$HOME""#);
    machine.install("wasm-opt", "echo wasm-opt version 121");
    machine
        .install("wasm-bindgen", "source scripts/lib/site.sh; echo wasm-bindgen $BINDGEN_VERSION");
    machine.write_program(SPLITTER, "");
    machine.install(
        "trunk",
        r#"[[ $1 != --version ]] || { echo trunk 0.21.14; exit; }
        mkdir -p dist; echo "${NO_COLOR-unset}" >>"$HOME/calls""#,
    );
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    machine.set("PORT", &port.to_string());
    for (value, passed_on) in [("1", "true"), ("yes", "true"), ("false", "true"), ("", "unset")] {
        machine.set("NO_COLOR", value);
        machine.run("scripts/build; scripts/play").unwrap();
        assert_eq!(machine.calls(), format!("{passed_on}\n").repeat(3), "NO_COLOR={value}");
    }
}
