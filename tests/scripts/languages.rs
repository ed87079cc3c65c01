//! Making catalogues of the languages' folders, and telling the page of them.

use crate::machine::Machine;

const LOADING: &str = "static/languages/pt-BR/loading.ftl";

fn with_portuguese() -> Machine {
    let machine = Machine::new("Linux", "x86_64");
    machine.write(LOADING, "language-name = Português\n");
    machine
}

/// Gives the name of the Portuguese catalogue.
fn build(machine: &Machine) -> Result<String, String> {
    let build = "rm -rf dist; mkdir dist; cp index.html dist
        TRUNK_STAGING_DIR=dist scripts/lib/add-languages; scripts/lib/seal-site dist
        cd dist; echo languages/pt-BR*";
    Ok(machine.run(build)?.trim().to_owned())
}

#[test]
fn a_new_folder_becomes_one_sealed_catalogue_that_is_named_by_its_messages() {
    let machine = with_portuguese();
    machine.write("static/languages/pt-BR/a.ftl", "\u{feff}# Why\r\none = Um # dois");
    machine.write("static/languages/pt-BR/b.ftl", "## Group\ntwo =\n    # Dois\n");
    let name = build(&machine).unwrap();
    let catalogue = machine.read(&format!("dist/{name}"));
    let lines: Vec<_> = catalogue.split('\n').filter(|line| !line.is_empty()).collect();
    assert_eq!(lines, ["one = Um # dois", "two =", "    # Dois"]);
    assert!(machine.read("dist/index.html").contains(&format!(r#"data-catalogue="{name}""#)));
    assert!(machine.read("dist/service-worker.js").contains(&format!(r#"["./{name}", "#)));

    machine.write("static/languages/pt-BR/b.ftl", "two = Dois\n");
    assert_ne!(build(&machine).unwrap(), name);
}

#[test]
fn loading_words_are_escaped() {
    let machine = with_portuguese();
    machine.write(LOADING, r#"language-name = "P" & <b> \1 $HOME"#);
    build(&machine).unwrap();
    let escaped = r#"data-language-name="&quot;P&quot; &amp; &lt;b> \1 $HOME""#;
    assert!(machine.read("dist/index.html").contains(escaped));
}

#[test]
fn loading_words_that_the_page_could_not_show_fail_the_build() {
    let machine = with_portuguese();
    for (file, fault) in [
        ("loading-reload = Recarregar", "must give a language-name"),
        ("language-name = { -name }", "one-line loading messages"),
        ("language-name = Português\n    do Brasil", "one-line loading messages"),
    ] {
        machine.write(LOADING, file);
        assert!(build(&machine).unwrap_err().contains(fault), "{file}");
    }
}
