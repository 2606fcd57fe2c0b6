//! Finds a Python, and starts the harness in it.

use std::path::{Path, PathBuf};

use super::version::{newer_python_syntax, script};
use crate::lang::build::{BuildErrors, BuildJob, Invocation, SharedStep, Toolchain};
use crate::lang::messages::{Obstacle, regex};
use crate::syntax::Source;

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "Python 3.8 or later",
    errors: BuildErrors {
        about_the_code: &[],
        unknown_name: &[],
        name_in_message: &[],
        unused_import: &[],
        judges_libraries: &[],
    },
};

const OLDEST: u32 = 8;
/// Its own path lets later starts go round a version manager's slow shim.
const ABOUT_ITSELF: &str = "import sys; print(sys.version); \
    print('%d %s' % (sys.version_info[1] * (sys.version_info[0] > 2), sys.executable))";
const HARNESS: [(&str, &str); 5] = [
    ("process_harness.py", include_str!("runtime/process_harness.py")),
    ("harness.py", include_str!("runtime/harness.py")),
    ("deep.py", include_str!("runtime/deep.py")),
    ("older.py", include_str!("runtime/older.py")),
    ("python2.py", include_str!("runtime/python2.py")),
];

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let (python, version) = interpreter(job)?;
    let harness = write_harness(job, &python, &version)?;
    if let Some(prelude) = job.prelude {
        job.machine.write("ptw_prelude.py", prelude)?;
    }
    let file = script(&job.source);
    job.write_source(&file.text)?;
    let start = |mode: &str| {
        let version = if file.is_python2 { "2" } else { "3" };
        let mut program = (job.program(&python))
            .with(needs_no_packages(&job.source).then_some("-S"))
            .with(["-B", harness, mode, version, &job.task.depth().to_string()])
            .with([job.users_folder()]);
        program.environment = vec![
            ("PYTHONHASHSEED", "0".into()),
            ("PYTHONUTF8", "1".into()),
            ("PYTHONSAFEPATH", String::new()),
        ];
        program.notes.extend_from_slice(&file.notes);
        program
    };
    if file.is_python2 {
        // The grammar knows all of Python 2's syntax, and we respell only the usual part of it.
        let is_valid = |said: &str| !job.source.root().has_error() && said.contains("SyntaxError");
        match job.compile(&start("syntax")) {
            Err(Obstacle::Rejected(said)) if is_valid(&said) => {
                let said = said.trim().replace("solution.py:", "line ");
                return Err(Obstacle::CannotRun(format!(
                    "is Python 2, which is only partly supported ({said}). To check it, write it \
                     in Python 3"
                )));
            }
            checked => checked?,
        };
    } else if job.entry.is_none() {
        job.compile(&start("syntax"))?;
    }
    Ok(match job.entry {
        Some(entry) => start("serve").with([entry.argument_kind()]).with(entry.path()),
        None => Invocation { can_repeat: true, ..start("program") },
    })
}

/// Whether Python can do without its module `site`, which can be most of its time to start. That
/// finds the installed packages, and defines `exit`, `quit` and `help`.
fn needs_no_packages(source: &Source) -> bool {
    let usual = "(typing|functools|itertools|collections|math|sys|heapq|bisect|__future__)";
    let is_usual = regex(&format!(r"^\s*(from {usual} import [^;]*|import {usual}\s*)$"));
    let may_need_it = regex(r"import|\b(exit|quit|help|Sorted\w*|sortedcontainers)\b");
    source.text().lines().all(|line| is_usual.is_match(line) || !may_need_it.is_match(line))
}

/// The file to start. Compiling the harness would double the time that Python takes to start.
fn write_harness(job: &BuildJob, python: &Path, version: &str) -> Result<&'static str, Obstacle> {
    let tool = job.program(python).with(["-I", "-S", "-m", "compileall", "-b", "-q", "."]);
    if job.machine.copy_shared(&SharedStep { tool, version, files: &HARNESS }, "pyc") {
        return Ok("process_harness.pyc");
    }
    for (name, text) in HARNESS {
        job.machine.write(name, text)?;
    }
    Ok("process_harness.py")
}

/// The first Python on the `PATH` that works and is new enough for the file's syntax, with its
/// version.
fn interpreter(job: &BuildJob) -> Result<(PathBuf, String), Obstacle> {
    let newer_syntax = newer_python_syntax(&job.source);
    let needed = newer_syntax.map_or(OLDEST, |(minor, _)| minor);
    let others = std::iter::once_with(|| job.machine.versions_of("python3.")).flatten();
    let (mut first_error, mut newest) = (None, None);
    let plain = ["python3", "python"].into_iter().flat_map(|name| job.machine.on_path(name));
    for python in plain.chain(others) {
        match job.ask(&job.program(&python).with(["-S", "-c", ABOUT_ITSELF])) {
            Ok(said) => {
                let last = said.lines().last().unwrap_or_default();
                let (minor, path) = last.split_once(' ').unwrap_or_default();
                let minor = minor.parse().unwrap_or(0);
                if minor >= needed {
                    return Ok((if path.is_empty() { python } else { path.into() }, said));
                }
                newest = newest.max(Some(minor));
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    if let (Some((needed, line)), Some(newest @ OLDEST..)) = (newer_syntax, newest) {
        return Err(Obstacle::CannotRun(format!(
            "line {line} needs Python 3.{needed} or later, and this machine has 3.{newest}"
        )));
    }
    Err(first_error.unwrap_or_else(|| job.lacks("python3")))
}
