//! The tests of the command and of the library's public surface.
//!
//! They are one crate, so that they are linked once and no test waits for another file's to end.

#[cfg(unix)]
mod check;
#[cfg(target_os = "linux")]
mod check_machines;
#[cfg(unix)]
mod check_solutions;
#[cfg(unix)]
mod docs;
mod explain;
mod games;
mod generate;
mod input;
mod page;
mod play;
mod project;
mod solve;
mod support;

/// Cargo finds no test file by itself here, so one that is not named above would never run.
#[test]
fn every_file_of_tests_is_a_module() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let is_rust = path.extension().is_some_and(|extension| extension == "rs")
            || ["mod.rs", "main.rs"].iter().any(|root| path.join(root).exists());
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_named = include_str!("main.rs").contains(&format!("mod {name};"));
        assert!(!is_rust || is_named || name == "main", "add `mod {name};` to tests/main.rs");
    }
}
