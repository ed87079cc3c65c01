//! A bare computer. Its `PATH` has only plain utilities and stand-ins, so nothing is downloaded.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

const UTILITIES: &str = "bash cat chmod cp cut dirname env grep gzip mkdir mv openssl rm sed \
    sleep sort tar touch tr wc";

/// Serves the files in `web/` by their addresses.
const CURL: &str = r#"address=${!#}; echo "curl $address" >>"$HOME/calls"
    cat "$HOME/web/${address#https://}" 2>/dev/null"#;

pub struct Machine {
    home: PathBuf,
    variables: Vec<(&'static str, String)>,
}

impl Machine {
    /// `system` and `processor` are as `uname` gives them.
    pub fn new(system: &str, processor: &str) -> Self {
        let test = thread::current().name().unwrap().replace("::", "-");
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        let _ = fs::remove_dir_all(&home);
        fs::create_dir_all(home.join("bin")).unwrap();
        let mut copy = Command::new("cp");
        copy.args(["-R", "scripts", "static", "index.html", "Cargo.lock"]).arg(&home);
        assert!(copy.status().unwrap().success());
        for name in UTILITIES.split_whitespace() {
            let path = env::var_os("PATH").unwrap();
            let real = env::split_paths(&path).map(|it| it.join(name)).find(|it| it.is_file());
            symlink(real.expect(name), home.join("bin").join(name)).unwrap();
        }
        let machine = Self { home, variables: Vec::new() };
        machine.install("curl", CURL);
        let uname = format!(
            "case ${{1:-}} in -m) echo {processor};; -sm) echo {system} {processor};; *) echo {system};; esac"
        );
        machine.install("uname", &uname);
        machine
    }

    pub fn set(&mut self, variable: &'static str, value: &str) {
        self.variables.push((variable, value.to_owned()));
    }

    pub fn write(&self, path: &str, content: &str) {
        let file = self.home.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.home.join(path)).unwrap_or_default()
    }

    pub fn write_program(&self, path: &str, script: &str) {
        self.write(path, &format!("#!/usr/bin/env bash\n{script}\n"));
        fs::set_permissions(self.home.join(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn install(&self, name: &str, script: &str) {
        self.write_program(&format!("bin/{name}"), script);
    }

    /// What the stand-ins have noted since this was last asked.
    pub fn calls(&self) -> String {
        let calls = self.read("calls");
        self.write("calls", "");
        calls
    }

    /// Gives all that the commands print, as an error if they fail.
    pub fn run(&self, commands: &str) -> Result<String, String> {
        let log = File::create(self.home.join("log")).unwrap();
        let status = Command::new(self.home.join("bin/bash"))
            .args(["-euo", "pipefail", "-c", commands])
            .current_dir(&self.home)
            .env_clear()
            .envs([("HOME", self.home.clone()), ("PATH", self.home.join("bin"))])
            .envs(self.variables.clone())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .status();
        if status.unwrap().success() { Ok(self.read("log")) } else { Err(self.read("log")) }
    }
}
