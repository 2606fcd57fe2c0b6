//! Finds a Python, and starts the harness in it.

use std::path::PathBuf;

use super::version::{newer_python_syntax, script};
use crate::lang::build::{BuildErrors, BuildJob, Invocation, Toolchain};
use crate::lang::messages::Obstacle;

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
const ABOUT_ITSELF: &str = "import sys; print('%d %s' % (sys.version_info[1] * (sys.version_info[0] > 2), sys.executable))";

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let python = interpreter(job)?;
    job.machine.write("harness.py", include_str!("runtime/harness.py"))?;
    job.machine.write("deep.py", include_str!("runtime/deep.py"))?;
    job.machine.write("older.py", include_str!("runtime/older.py"))?;
    job.machine.write("python2.py", include_str!("runtime/python2.py"))?;
    if let Some(prelude) = job.prelude {
        job.machine.write("ptw_prelude.py", prelude)?;
    }
    let file = script(&job.source);
    job.write_source(&file.text)?;
    let start = |mode: &str| {
        let version = if file.is_python2 { "2" } else { "3" };
        let mut program = (job.program(&python))
            .with(["-B", "harness.py", mode, version, &job.task.depth().to_string()])
            .with([job.users_folder()]);
        program.environment = vec![
            ("PYTHONHASHSEED", "0".into()),
            ("PYTHONUTF8", "1".into()),
            ("PYTHONSAFEPATH", String::new()),
        ];
        program.notes.extend(file.note.map(str::to_owned));
        program
    };
    if file.is_python2 {
        // The grammar knows all of Python 2's syntax, and we respell only the usual part of it.
        let is_valid = |said: &str| !job.source.root().has_error() && said.contains("SyntaxError");
        match job.compile(&start("syntax")) {
            Err(Obstacle::Rejected(said)) if is_valid(&said) => {
                let said = said.trim().replace("solution.py:", "line ");
                return Err(Obstacle::CannotRun(format!(
                    "is Python 2, which is imitated only in part ({said}). Write it in Python 3 to have it checked"
                )));
            }
            checked => checked?,
        };
    } else if job.entry.is_none() {
        job.compile(&start("syntax"))?;
    }
    Ok(match job.entry {
        Some(entry) => start("serve").with([entry.argument_kind()]).with(entry.path()),
        None => start("program"),
    })
}

/// The first Python on the `PATH` that works, and that is new enough for the file's syntax.
fn interpreter(job: &BuildJob) -> Result<PathBuf, Obstacle> {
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
                    return Ok(if path.is_empty() { python } else { path.into() });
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
