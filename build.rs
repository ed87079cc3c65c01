//! Has the linker keep what the site's splitter needs: a record of what refers to what.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") {
        println!("cargo::rustc-link-arg-bin=beacon-table=--emit-relocs");
    }
}
