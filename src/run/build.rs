//! Turns a source file into something that can be started.

use super::repair::Repairs;
use crate::lang::build::{BuildJob, Invocation};
use crate::lang::{Obstacle, regex};

/// Builds a solution, leaving out any part that neither builds here nor is used.
pub fn build(mut job: BuildJob) -> Result<Invocation, Obstacle> {
    if let Some(entry) = job.entry {
        job.source = entry.isolated(&job.source);
    }
    let mut repairs = Repairs::default();
    let mut program = loop {
        match (job.toolchain.build)(&job) {
            Err(Obstacle::Rejected(message)) => job.source = repairs.attempt(&job, message)?,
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
        "Any file that it opens for input or output (freopen and the like) was joined to the \
         standard streams. Check that your judge expects what the code does."
            .to_owned()
    })
}
