//! Finding the driver that fits the machine's Chrome.

use crate::machine::Machine;

const NEED_DRIVER: &str =
    "source scripts/lib/testing.sh; need_chromedriver; chromedriver --version";

fn with_chrome(system: &str, processor: &str) -> Machine {
    let mut machine = Machine::new(system, processor);
    machine.write_program("Google Chrome", "echo Google Chrome 140.0.7339.81");
    machine.set("CHROMIUM", "./Google Chrome");
    machine.install("brew", r#"echo "brew $*" >>"$HOME/calls"; exit 1"#);
    machine
}

#[test]
fn a_mac_downloads_the_driver_of_its_own_chrome_once() {
    for (processor, system) in [("arm64", "mac-arm64"), ("x86_64", "mac-x64")] {
        let machine = with_chrome("Darwin", processor);
        machine.install("chromedriver", "echo ChromeDriver 139.0.7258.66");
        machine.install("unzip", r#"cp "$2" "${3##*/}"; chmod +x "${3##*/}""#);
        machine.write(
            "web/googlechromelabs.github.io/chrome-for-testing/LATEST_RELEASE_140.0.7339",
            "140.0.7339.82",
        );
        let folder = "web/storage.googleapis.com/chrome-for-testing-public/140.0.7339.82";
        machine.write_program(
            &format!("{folder}/{system}/chromedriver-{system}.zip"),
            "echo ChromeDriver 140.0.7339.82",
        );
        assert!(machine.run(NEED_DRIVER).unwrap().ends_with("ChromeDriver 140.0.7339.82\n"));
        assert!(!machine.calls().contains("brew"));
        assert_eq!(machine.run(NEED_DRIVER).unwrap(), "ChromeDriver 140.0.7339.82\n");
    }
}

#[test]
fn a_driver_that_fits_is_used_as_it_is() {
    let machine = with_chrome("Darwin", "arm64");
    machine.install("chromedriver", "echo ChromeDriver 140.0.7300.1");
    assert_eq!(machine.run(NEED_DRIVER).unwrap(), "ChromeDriver 140.0.7300.1\n");
}

#[test]
fn without_the_download_it_says_what_to_install() {
    let said = with_chrome("Darwin", "arm64").run(NEED_DRIVER).unwrap_err();
    assert!(said.contains("Put chromedriver 140 on PATH"), "{said}");
}

#[test]
fn tests_that_need_no_driver_fetch_none() {
    let machine = with_chrome("Darwin", "arm64");
    machine.run("source scripts/lib/testing.sh; need_chromium").unwrap();
    assert_eq!(machine.calls(), "");
}

#[test]
fn the_browser_stage_alone_looks_for_the_driver() {
    let machine = with_chrome("Darwin", "arm64");
    let others = "need_rust() { :; }; need_node() { :; }";
    let library = "scripts/lib/testing.sh";
    machine.write(library, &(machine.read(library) + others));
    let said = machine.run("scripts/test browser").unwrap_err();
    assert!(said.contains("Put chromedriver 140 on PATH"), "{said}");
}
