//! Turns a source file into something that can be started.

use std::path::Path;

use super::file::SourceFile;
use crate::lang::build::{BuildJob, Invocation};
use crate::lang::{Obstacle, Repairs, regex};
use crate::syntax::{has_entry_point, outline};

const MOST_NEIGHBOURS: usize = 200;

/// Builds a solution, leaving out any part that neither builds here nor is used.
pub fn build(mut job: BuildJob) -> Result<Invocation, Obstacle> {
    if let Some(entry) = job.entry {
        job.source = entry.isolated(&job.source);
    }
    let mut repairs = Repairs::default();
    let mut program = loop {
        match (job.toolchain.build)(&job) {
            Err(Obstacle::Rejected(message)) => {
                let beside = |names: &[&str]| defining_neighbour(job.path, names);
                job.source =
                    repairs.attempt(job.subject(), &job.toolchain.errors, message, beside)?;
            }
            built => break built?,
        }
    };
    program.notes.extend(repairs.note());
    if job.entry.is_none() {
        program.notes.extend(link_named_files(&job));
    }
    Ok(program)
}

/// Contest programs open files by name. Those names are pointed at the standard streams.
fn link_named_files(job: &BuildJob) -> Option<String> {
    let names =
        regex(r#"(?i)["']([\w-]+\.(?:in|inp|out|ans)|[\w-]*(?:in|input|out|output)\d*\.txt)["']"#);
    let is_output = regex(r"(?i)(\.out|\.ans|(out|output)\d*\.txt)$");
    let mut linked = false;
    for found in names.captures_iter(job.source.text()) {
        let stream = if is_output.is_match(&found[1]) { "/dev/stdout" } else { "/dev/stdin" };
        linked |= std::os::unix::fs::symlink(stream, job.machine.folder().join(&found[1])).is_ok();
    }
    (linked || job.source.mentions("freopen")).then(|| {
        "If your code opens files for input or output (for example, with freopen), we used \
         standard input and output instead. Check whether your judge expects those files."
            .to_owned()
    })
}

/// A file beside the user's, not itself a solution, that defines one of these names.
fn defining_neighbour(path: &Path, names: &[&str]) -> Option<String> {
    let neighbours = path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
    let mut neighbours: Vec<_> =
        neighbours.filter(|it| it.extension() == path.extension()).collect();
    neighbours.sort();
    let defines = |SourceFile { source, .. }: &SourceFile| {
        let defined = outline(source);
        !has_entry_point(source)
            && defined.iter().all(|one| one.name != "main")
            && defined.iter().any(|one| names.contains(&&*one.name))
    };
    let others = neighbours.iter().take(MOST_NEIGHBOURS).flat_map(|path| SourceFile::read(path));
    Some(others.flatten().find(defines)?.path.file_name()?.to_string_lossy().into_owned())
}
