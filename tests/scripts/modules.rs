//! Splitting the site into modules, and where the tools for that come from.

use crate::machine::Machine;

pub const SPLITTER: &str = ".cache/beacon-table/wasm_split_cli_support-0.2.4/bin/wasm-split-cli";
const BINDGEN: &str = r#"source "$HOME/scripts/lib/site.sh"; echo wasm-bindgen $BINDGEN_VERSION"#;
const LOADER: &str = r#"import { initSync } from "./main.js";
    fetch(new URL("./editor.wasm", import.meta.url)); instantiateStreaming(src, imports)"#;

/// Its tools make the site's modules of the files in `made/`.
fn with_tools() -> Machine {
    let machine = Machine::new("Linux", "x86_64");
    machine.install("cargo", r#"echo "{\"target_directory\":\"$HOME/target\"}""#);
    machine.write("target/wasm32-unknown-unknown/site/beacon-table.wasm", "whole");
    machine.write_program(SPLITTER, r#"mkdir -p "$2"; cp "$HOME"/made/* "$2""#);
    let bind = r#"cp main.wasm main_bg.wasm; echo 'import * from "./__wasm_split.js"' >main.js"#;
    machine.install("wasm-bindgen", &format!("[[ $1 == --version ]] || {{ {bind}; }}; {BINDGEN}"));
    machine.install("wasm-opt", "echo wasm-opt version 121");
    machine.write("made/main.wasm", "first");
    machine.write("made/editor.wasm", "editor");
    machine.write("made/__wasm_split.js", LOADER);
    machine
}

/// Gives the names of the files that take the place of Trunk's.
fn split(machine: &Machine) -> Result<Vec<String>, String> {
    let split = "rm -rf dist; mkdir dist; touch dist/beacon-table-1a{.js,_bg.wasm}
        echo beacon-table-1a.js beacon-table-1a_bg.wasm >dist/index.html
        TRUNK_PROFILE=release TRUNK_STAGING_DIR=$HOME/dist scripts/lib/split-site >said
        cd dist; echo *-*";
    Ok(machine.run(split)?.split_whitespace().map(str::to_owned).collect())
}

#[test]
fn a_change_to_any_module_renames_them_all() {
    let machine = with_tools();
    let mut before = split(&machine).unwrap();
    assert_eq!(split(&machine).unwrap(), before);
    for module in ["made/main.wasm", "made/editor.wasm"] {
        machine.write(module, "changed");
        let names = split(&machine).unwrap();
        assert!(names.len() == 3 && names.iter().all(|it| !before.contains(it)), "{names:?}");
        before = names;
    }
}

#[test]
fn a_loader_that_cannot_be_edited_fails_the_build() {
    let machine = with_tools();
    machine.write("made/__wasm_split.js", &LOADER.replace("editor.wasm", "editor.module"));
    assert!(split(&machine).unwrap_err().contains("lacks the text to be replaced"));
}

#[test]
fn without_conda_the_release_binaries_are_fetched_once() {
    for (system, processor, bindgen, binaryen) in [
        ("Linux", "x86_64", "x86_64-unknown-linux-musl", "x86_64-linux"),
        ("Darwin", "arm64", "aarch64-apple-darwin", "arm64-macos"),
    ] {
        let machine = Machine::new(system, processor);
        machine.write_program(SPLITTER, "");
        machine.write_program("bindgen/wasm-bindgen", BINDGEN);
        machine.write_program("binaryen/bin/wasm-opt", "echo wasm-opt version 121");
        machine.write("binaryen/lib/library", "");
        let publish = format!(
            "source scripts/lib/site.sh
            one=web/github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION
            other=web/github.com/WebAssembly/binaryen/releases/download/version_121
            mkdir -p $one $other
            tar -czf $one/wasm-bindgen-$BINDGEN_VERSION-{bindgen}.tar.gz bindgen
            tar -czf $other/binaryen-version_121-{binaryen}.tar.gz binaryen"
        );
        machine.run(&publish).unwrap();
        let need = "source scripts/lib/site.sh; need_module_tools; has_bindgen; has_optimiser";
        for downloads in [2, 0] {
            machine.run(need).unwrap();
            assert_eq!(machine.calls().lines().count(), downloads, "{system}");
        }
    }
}
