//! What the tests of the command share.

use snapbox::cmd::Command;

/// The `ptw` command with these arguments.
pub fn ptw<S: AsRef<std::ffi::OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    Command::new(env!("CARGO_BIN_EXE_ptw")).env_remove("CLICOLOR_FORCE").args(arguments)
}

/// The JSON objects that a command prints when it succeeds.
pub fn json_lines(command: Command) -> Vec<serde_json::Value> {
    let run = command.assert().success();
    let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(486);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..<_>::default() }
}

/// Says that a test is skipped for want of a tool. In CI that is a failure.
pub fn skip(tool: &str) {
    use std::io::Write;
    assert!(std::env::var_os("CI").is_none(), "{tool} is missing, and CI is set");
    // Unlike `eprintln!`, this is shown when the test passes.
    std::io::stderr().write_all(format!("skipped: {tool} is not installed\n").as_bytes()).unwrap();
}

/// Whether all these programs are on the `PATH`. If one is not, the test is [skipped](skip).
pub fn has_tools(tools: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap();
    let is_installed = |tool| std::env::split_paths(&path).any(|folder| folder.join(tool).exists());
    let missing = tools.iter().find(|&&tool| !is_installed(tool));
    missing.inspect(|tool| skip(tool)).is_none()
}

/// A test that lists the languages by their extensions must not miss a new one.
pub fn assert_every_language(extensions: &[&str]) {
    for language in predict_the_winner::unstable::Language::all() {
        assert!(extensions.contains(&language.extension()), "{language:?} is not listed");
    }
}
