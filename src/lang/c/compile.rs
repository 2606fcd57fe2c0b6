//! The ways to put one C or C++ file to one compiler.

use std::path::PathBuf;

use super::build::Family;
use crate::lang::build::{BuildJob, Invocation, SharedStep};
use crate::lang::messages::{Obstacle, regex};

/// Reading the library is most of a build of C++. This part of it is precompiled in a third of the
/// time that the whole would take, and halves the time of each later build.
const COMMON_HEADERS: &str = include_str!("runtime/common.h");

/// Tries each way until one works, and gives its number. If none does, it reports the first with the
/// whole library that the compiler understood.
pub fn compile(job: &BuildJob, family: &Family, compiler: &Invocation) -> Result<usize, Obstacle> {
    let mut ways = ways_to_compile(job, family);
    // A copy has the user's own names, so what it lacks is not found in a later way.
    ways.truncate(job.way.map_or(usize::MAX, |way| way + 1));
    let mut reported: Option<(&CompileMode, Obstacle)> = None;
    for (number, way) in ways.iter().enumerate() {
        match compile_in(way, job, family, compiler.clone().with([way.standard])) {
            Ok(()) => return Ok(number),
            // No other way would find the header.
            Err(Obstacle::Rejected(said))
                if way.is_whole && said.contains("fatal error") && !said.contains("too many") =>
            {
                return Err(Obstacle::Rejected(said));
            }
            Err(_) if matches!(&reported, Some((way, Obstacle::Rejected(_))) if way.is_whole) => {}
            Err(obstacle) => reported = Some((way, obstacle)),
        }
    }
    Err(reported.expect("there is always a way to try").1)
}

fn compile_in(
    way: &CompileMode,
    job: &BuildJob,
    family: &Family,
    compiler: Invocation,
) -> Result<(), Obstacle> {
    job.machine.write("no-more/bits/stdc++.h", "")?;
    let file = job.write_source(&(family.text)(job, way.is_wrapped))?;
    let run = |compiler: Invocation| {
        let compiler = with_headers(job, way, compiler).with(file.file_name());
        job.compile(&compiler.with(["-o", "solution", "-lm"])).map(drop)
    };
    if !way.has_common_headers {
        return run(compiler);
    }
    let starting_with = |header: PathBuf| run(compiler.clone().with(["-include"]).with([header]));
    let as_text = || starting_with(job.machine.write("common.h", COMMON_HEADERS)?);
    let Some(folder) = precompiled(job, &compiler) else { return as_text() };
    match starting_with(folder.join("common.h")) {
        // Clang refuses a precompiled header once the library's own files have changed.
        Err(Obstacle::CannotRun(said)) if regex(r"common\.h|PCH|precompiled").is_match(&said) => {
            as_text().inspect(|()| job.machine.discard(&folder))
        }
        built => built,
    }
}

/// A folder with `common.h`. Both compilers take the `.gch` beside it in its place.
fn precompiled(job: &BuildJob, compiler: &Invocation) -> Option<PathBuf> {
    let version = job.ask(&job.program(&compiler.words[0]).with(["--version"])).ok()?;
    let tool = compiler.clone().with(["-c", "-xc++-header", "common.h", "-o", "common.h.gch"]);
    let files = &[("common.h", COMMON_HEADERS)];
    job.machine.shared(&SharedStep { tool, version: &version, files })
}

fn with_headers(job: &BuildJob, way: &CompileMode, compiler: Invocation) -> Invocation {
    let last = match job.entry {
        Some(_) => Some("./harness.h"),
        None => job.source.mentions("freopen").then_some("./streams.h"),
    };
    let prelude = job.prelude.map(|_| "./prelude.h");
    let included = [Some("./start.h"), prelude, way.is_supplied.then_some("./leetcode.h"), last];
    let lacks_nodes = ["ListNode", "TreeNode"].iter().any(|it| job.source.lacks_definition_of(it));
    (compiler.with(included.into_iter().flatten().flat_map(|header| ["-include", header])))
        .with(lacks_nodes.then_some("-DPTW_NODES"))
        .with((!way.is_whole).then_some("-Ino-more"))
        .with(["-idirafter", "include", "-iquote"])
        .with([job.users_folder()])
}

#[derive(Clone, Copy, PartialEq)]
struct CompileMode {
    standard: &'static str,
    /// Whether LeetCode's headers come first.
    is_supplied: bool,
    /// Whether the [`COMMON_HEADERS`] come before those.
    has_common_headers: bool,
    /// Whether `<bits/stdc++.h>` then adds the rest of the library.
    is_whole: bool,
    /// Whether a class is put around the code.
    is_wrapped: bool,
}

/// The judge's way is first, after a quicker form of it. The others suit methods without their
/// class, a file that stands alone, and an older compiler.
fn ways_to_compile(job: &BuildJob, family: &Family) -> Vec<CompileMode> {
    let [new, old] = family.standards;
    let is_supplied = job.entry.is_some();
    let stands_alone = job.source.nodes().any(|it| it.kind() == "preproc_include");
    let has_common_headers = (family.needs_only_common_headers)(job);
    let judges = CompileMode {
        standard: new,
        is_supplied,
        has_common_headers,
        is_whole: true,
        is_wrapped: false,
    };
    let may_need_a_class = family.has_classes && job.entry.is_some_and(|it| it.holders.is_empty());
    let is_supplied = is_supplied && !stands_alone;
    let ways = [
        has_common_headers.then_some(CompileMode { is_whole: false, ..judges }),
        Some(judges),
        may_need_a_class.then_some(CompileMode { is_wrapped: true, ..judges }),
        Some(CompileMode { standard: old, is_supplied, has_common_headers: false, ..judges }),
    ];
    let mut ways: Vec<_> = ways.into_iter().flatten().collect();
    ways.dedup();
    ways
}
