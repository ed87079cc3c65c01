//! Finishing and sealing a built site.

use crate::machine::Machine;

const FINISH: &str = "TRUNK_PROFILE=release TRUNK_STAGING_DIR=dist scripts/lib/finish-site";
const MODULE: &str = "beacon-table-1a_bg.wasm";

/// Its `dist/` is as Trunk leaves it.
fn with_site() -> Machine {
    let machine = Machine::new("Linux", "x86_64");
    machine.run("cp -R static dist").unwrap();
    let script = format!(r#"<script data-wasm="./{MODULE}"></script></head>"#);
    machine.write("dist/index.html", &machine.read("index.html").replace("</head>", &script));
    machine.write(&format!("dist/{MODULE}"), "module");
    machine
}

#[test]
fn only_the_games_own_files_are_sealed() {
    let machine = with_site();
    let seal = || {
        machine.run("scripts/lib/seal-site dist").unwrap();
        machine.read("dist/service-worker.js")
    };
    let plain = seal();
    let in_folders = ["cards/seed.svg", "endings/ending.css", "levels/first-light.json"];
    for own in [MODULE, "boot.js", "icon-192.png"].into_iter().chain(in_folders) {
        assert!(plain.contains(&format!(r#"["./{own}", "#)), "{own}");
    }
    let added = "_headers _redirects _worker.js CNAME .nojekyll .DS_Store .htaccess vercel.json \
        404.html .git/HEAD cards/.DS_Store cards/._seed.svg levels/mine.json \
        beacon-table-0b_bg.wasm";
    for file in added.split(' ').chain(["my \"notes\" & plans.txt"]) {
        machine.write(&format!("dist/{file}"), "added");
    }
    assert_eq!(seal(), plain);
    machine.write("dist/boot.js", "changed");
    assert_ne!(seal(), plain);
}

#[test]
fn the_page_names_site_url_and_the_preview_beside_it() {
    for (given, site, folder) in [
        ("https://example.org", "https://example.org/", "https://example.org"),
        ("https://example.org/game/", "https://example.org/game/", "https://example.org/game"),
        ("http://example.org/a&b", "http://example.org/a&amp;b/", "http://example.org/a&amp;b"),
        ("https://example.org/index.html", "https://example.org/index.html", "https://example.org"),
    ] {
        let mut machine = with_site();
        machine.set("SITE_URL", given);
        machine.run(FINISH).unwrap();
        let page = machine.read("dist/index.html");
        assert!(page.contains(&format!(r#"<meta name="site-url" content="{site}">"#)), "{given}");
        assert!(page.contains(&format!(r#"content="{folder}/preview.png""#)), "{given}");
    }
}

#[test]
fn a_site_url_that_would_make_broken_links_is_refused() {
    let mut machine = with_site();
    for given in ["example.org", "https://", "https://example.org/#/", "https://example.org/\"a"] {
        machine.set("SITE_URL", given);
        assert!(machine.run(FINISH).unwrap_err().contains("SITE_URL must be"), "{given}");
    }
    machine.set("SITE_URL", "");
    machine.run(FINISH).unwrap();
    assert!(!machine.read("dist/index.html").contains("site-url"));
}
