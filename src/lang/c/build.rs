//! Builds C and C++, under the sanitizers where the compiler has them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::compile::compile;
use super::text;
use crate::game::judge::Judge;
use crate::lang::build::{BuildJob, FULL_STACK, Invocation, Toolchain, unless_lacking};
use crate::lang::messages::{Obstacle, regex};
use crate::syntax::{Node, Source, Tag};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build: |job| build(job, &C),
    install: "gcc or clang",
    errors: super::errors::BUILD_ERRORS,
};

const C: Family = Family {
    compilers: ["gcc", "clang", "cc"],
    standards: ["-std=gnu11"; 2],
    has_classes: false,
    text: |job, _| text::to_build(job.subject()),
    needs_only_common_headers: |_| false,
};

/// What differs between the builds of C and of C++.
pub struct Family {
    /// GCC's, Clang's, and the system's name for either.
    pub compilers: [&'static str; 3],
    /// The judge's, and one for an older compiler.
    pub standards: [&'static str; 2],
    pub has_classes: bool,
    /// The copy that is compiled, in which every line stays where it was.
    pub text: fn(&BuildJob, is_wrapped: bool) -> String,
    /// Whether it is worth trying the common headers in place of C++'s whole library.
    pub needs_only_common_headers: fn(&BuildJob) -> bool,
}

/// Of the checks for undefined behaviour, those that cost little time.
const SANITIZERS: [&str; 3] = [
    "-g1",
    "-fsanitize=address,bounds,vla-bound,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
];
/// No leaks, since LeetCode allows them. The rest keeps the sanitizer quick.
const ASAN_OPTIONS: &str = "detect_leaks=0:detect_stack_use_after_return=0:detect_container_overflow=0:\
    malloc_context_size=0:quarantine_size_mb=1:verify_asan_link_order=0:allow_addr2line=1:\
    handle_abort=1:abort_on_error=0:print_legend=0";
const NO_SANITIZERS: &str = "This compiler's sanitizers are missing or cannot start here, so we \
    may miss a read outside an array. LeetCode would stop your code at such a read.";
/// How a compiler or its linker says that it has no sanitizers.
const NO_RUNTIME: &str = r"(?i)sanitiz|(a|ub)san";
/// It takes milliseconds. With Apple clang 17 on macOS 26.4, it spins for ever before `main`.
const TIME_TO_START: Duration = Duration::from_secs(2);
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// What to install, by what a compiler says of code that another would take.
const LACKS: [(&str, &str); 5] = [
    (super::errors::NEEDS_GCC, "GCC (g++), because this is a GCC extension"),
    (
        "sorry, unimplemented|internal compiler error|variable-sized object|variably.modified",
        "clang 18 or later",
    ),
    (
        r"expected (identifier before 'this'|parameter declarator)|ptw_recursive.*before (deduction|it is defined)|deduced return type cannot be used",
        "g++ 14, clang 18 or later",
    ),
    (
        r"(member of|in namespace) 'std::(ranges|views)|(identifier|error:|named) '(std::)?(ranges|views|format|println|flat_map|flat_set|mdspan|unreachable)'|<?\b(print|format|flat_map|flat_set|mdspan|generator)(: No such file|' file not found)",
        "a compiler with the library of C++23, such as g++ 14",
    ),
    ("UT_hash_handle", "uthash (Debian: uthash-dev)"),
];

pub fn build(job: &BuildJob, family: &Family) -> Result<Invocation, Obstacle> {
    write_headers(job)?;
    let first = job.tool(&family.compilers)?;
    let built = build_with(job, family, &first);
    let lack = |said: &str| lack(&job.source, family, said);
    if matches!(&built, Err(Obstacle::Rejected(said)) if lack(said).is_some()) {
        for other in other_compilers(job, first, &family.compilers[..2]) {
            if let Ok(program) = build_with(job, family, &other) {
                return Ok(program);
            }
        }
    }
    unless_lacking(built, lack)
}

/// For each name, the newest version, and the one that has the plain name.
fn other_compilers(job: &BuildJob, first: PathBuf, names: &[&str]) -> Vec<PathBuf> {
    let (machine, mut all) = (job.machine, vec![first]);
    let kinds =
        names.iter().flat_map(|it| [machine.versions_of(&format!("{it}-")), machine.on_path(it)]);
    for compiler in kinds.filter_map(|found| found.into_iter().next()) {
        if !all.iter().any(|known| machine.is_same_program(known, &compiler)) {
            all.push(compiler);
        }
    }
    all.split_off(1)
}

fn lack(source: &Source, family: &Family, said: &str) -> Option<&'static str> {
    let is_nested = |function: Node| function.function().is(Tag::Function);
    // A missing brace gets the same message.
    if said.contains("function definition is not allowed here")
        && !family.has_classes
        && !source.root().has_error()
        && source.root().all(Tag::Function).any(is_nested)
    {
        return Some("GCC (gcc), because this is a GCC extension");
    }
    let errors: Vec<&str> =
        said.lines().filter(|it| it.contains("error") || it.contains("sorry")).collect();
    let errors = errors.join("\n");
    LACKS.iter().find(|(signs, _)| regex(signs).is_match(&errors)).map(|&(_, needed)| needed)
}

fn build_with(job: &BuildJob, family: &Family, compiler: &Path) -> Result<Invocation, Obstacle> {
    let mut program = job.program(job.machine.folder().join("solution"));
    let is_leetcode = job.task.judge == Judge::Leetcode;
    program.environment = vec![
        (
            "ASAN_OPTIONS",
            format!("{ASAN_OPTIONS}:alloc_dealloc_mismatch={}", u8::from(is_leetcode)),
        ),
        ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
    ];
    let mut plain = job.program(compiler).with(["-w", "-DONLINE_JUDGE"]).with(deep_stack(job));
    plain.environment.push(("LC_ALL", "C".into()));
    // A whole program's stack is fresh zeros on its judge too, and may hold a table of 200 MB.
    let knows_pattern =
        || job.ask(&job.program(compiler).with([PATTERN, "-E", "-xc", "/dev/null"]));
    let plain = plain.with((job.entry.is_some() && knows_pattern().is_ok()).then_some(PATTERN));
    // With `-fwrapv` an overflow gives the same answer everywhere, and can be recognised.
    if job.prelude.is_some() {
        return compile(job, family, &plain.with(["-O0", "-fwrapv"])).map(|_| program);
    }
    let overflow = if is_leetcode { "-fsanitize=signed-integer-overflow" } else { "-fwrapv" };
    // More optimising would remove some of the reads that are to be caught.
    let sanitizers = plain.clone().with(["-O1", overflow]).with(SANITIZERS);
    if let Some(way) = build_sanitized(job, family, &sanitizers, &program)? {
        program.way = way;
        program.overhead = job.memory / 4 + (64 << 20);
    } else {
        program.way = compile(job, family, &plain.with(["-O2", "-fwrapv"]))?;
        program.notes.push(NO_SANITIZERS.into());
    }
    Ok(program)
}

/// The way that built this `program`, if it starts. It is an error if only room is lacking, since
/// the same code would fail on a machine that had it.
fn build_sanitized(
    job: &BuildJob,
    family: &Family,
    compiler: &Invocation,
    program: &Invocation,
) -> Result<Option<usize>, Obstacle> {
    let cannot_sanitize = [compiler.words[0].clone(), "cannot sanitize".into()];
    if job.machine.recalls(&cannot_sanitize) {
        return Ok(None);
    }
    let lacks_them = regex("__(a|ub)san|relocation");
    match compile(job, family, compiler) {
        Ok(way) => {
            let mut trial = program.clone();
            trial.environment.push(("PTW_ONLY_START", "1".into()));
            if job.machine.succeeds(&trial, TIME_TO_START) {
                return Ok(Some(way));
            }
        }
        Err(Obstacle::Rejected(said)) if lacks_them.is_match(&said) => {}
        Err(Obstacle::CannotRun(said)) if regex(NO_RUNTIME).is_match(&said) => {}
        Err(other) => return Err(other),
    }
    job.machine.ensure_room_to_spare()?;
    job.machine.remember(&cannot_sanitize);
    Ok(None)
}

/// Flags that give a program its whole stack where the system would cap it, as macOS does.
fn deep_stack(job: &BuildJob) -> Vec<String> {
    if job.machine.stack_bytes() == FULL_STACK {
        Vec::new()
    } else if cfg!(target_os = "macos") {
        vec![format!("-Wl,-stack_size,{FULL_STACK:#x}")]
    } else {
        vec![format!("-DPTW_DEEP_STACK={FULL_STACK}"), "-Wl,--wrap=main".into(), "-pthread".into()]
    }
}

fn write_headers(job: &BuildJob) -> Result<(), Obstacle> {
    if let Some(prelude) = job.prelude {
        job.machine.write("ptw_prelude.h", prelude)?;
        job.machine.write("prelude.h", include_str!("runtime/prelude.h"))?;
    }
    job.machine.write("start.h", include_str!("runtime/start.h"))?;
    job.machine.write("harness.h", include_str!("runtime/harness.h"))?;
    job.machine.write("leetcode.h", include_str!("runtime/leetcode.h"))?;
    job.machine.write("streams.h", include_str!("runtime/streams.h"))?;
    job.machine.write("include/bits/stdc++.h", include_str!("runtime/stdc++.h"))?;
    Ok(())
}
