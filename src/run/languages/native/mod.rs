//! C and C++, under the sanitizers where the compiler has them.

mod headers;
mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Job, Obstacle, Program, Toolchain, harness, unless_lacking};
use crate::game::judge::Judge;
use crate::run::process::{STACK_BYTES, stack_bytes};
use crate::run::tools::{on_path, versions_of};
use crate::run::{regex, room};
use crate::syntax::{Language, Source, Walk};

pub use headers::compile_headers_ahead;

pub const CPP: Toolchain = Toolchain { build, install: "g++ or clang++" };
pub const C: Toolchain = Toolchain { build, install: "gcc or clang" };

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
const NO_SANITIZERS: &str = "This compiler's sanitizers are missing or cannot start here, so a read \
    outside an array may go unseen. LeetCode would stop at one.";
/// How a compiler or its linker says that it has no sanitizers.
const NO_RUNTIME: &str = r"(?i)sanitiz|(a|ub)san";
/// It takes milliseconds. With Apple clang 17 on macOS 26.4, it spins for ever before `main`.
const TIME_TO_START: Duration = Duration::from_secs(2);
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// What to install, by what a compiler says of code that another would take.
const LACKS: [(&str, &str); 5] = [
    (
        r"variable-sized object may not be init|__gnu_(pbds|cxx)|'(ext|bits|tr[12])/.*not found|'(__gcd|__lg|_Find_\w+)'",
        "GCC (g++), whose extension it is",
    ),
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

fn build(job: &Job) -> Result<Program, Obstacle> {
    let is_cpp = job.source.language() == Language::Cpp;
    let names = if is_cpp { ["g++", "clang++", "c++"] } else { ["gcc", "clang", "cc"] };
    write_headers(job)?;
    let first = job.tool(&names)?;
    let built = build_with(job, &first);
    if matches!(&built, Err(Obstacle::Rejected(said)) if lack(&job.source, said).is_some()) {
        for other in other_compilers(&first, &names[..2]) {
            if let Ok(program) = build_with(job, &other) {
                return Ok(program);
            }
        }
    }
    unless_lacking(built, |said| lack(&job.source, said))
}

/// The newest of each family, and the one that has its plain name.
fn other_compilers(first: &Path, families: &[&str]) -> Vec<PathBuf> {
    let mut seen = vec![first.canonicalize().ok()];
    let members = |name: &&str| {
        let newest = versions_of(&format!("{name}-")).into_iter().next();
        [newest, on_path(name).next()].into_iter().flatten()
    };
    let is_new = |path: &PathBuf| {
        let real = path.canonicalize().ok();
        !seen.contains(&real) && {
            seen.push(real);
            true
        }
    };
    families.iter().flat_map(members).filter(is_new).collect()
}

fn lack(source: &Source, said: &str) -> Option<&'static str> {
    let is_nested = |function: crate::syntax::Node| {
        function.ancestors().any(|outer| outer.kind() == "function_definition")
    };
    // A missing brace gets the same message.
    if said.contains("function definition is not allowed here")
        && source.language() == Language::C
        && !source.root().has_error()
        && source.nodes_of(&["function_definition"]).any(is_nested)
    {
        return Some("GCC (gcc), whose extension it is");
    }
    let errors: Vec<&str> =
        said.lines().filter(|it| it.contains("error") || it.contains("sorry")).collect();
    let errors = errors.join("\n");
    LACKS.iter().find(|(signs, _)| regex(signs).is_match(&errors)).map(|&(_, needed)| needed)
}

fn build_with(job: &Job, compiler: &Path) -> Result<Program, Obstacle> {
    let mut program = job.program(job.scratch.path().join("solution"));
    let is_leetcode = job.task.judge == Judge::Leetcode;
    program.environment = vec![
        (
            "ASAN_OPTIONS",
            format!("{ASAN_OPTIONS}:alloc_dealloc_mismatch={}", u8::from(is_leetcode)),
        ),
        ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
    ];
    let mut plain = job.program(compiler).with(["-w", "-DONLINE_JUDGE"]).with(deep_stack());
    plain.environment.push(("LC_ALL", "C".into()));
    // A whole program's stack is fresh zeros on its judge too, and may hold a table of 200 MB.
    let knows_pattern =
        || job.ask(&job.program(compiler).with([PATTERN, "-E", "-xc", "/dev/null"]));
    let plain = plain.with((job.entry.is_some() && knows_pattern().is_ok()).then_some(PATTERN));
    // With `-fwrapv` an overflow gives the same answer everywhere, and can be recognised.
    if job.prelude.is_some() {
        return compile(job, &plain.with(["-O0", "-fwrapv"])).map(|()| program);
    }
    let overflow = if is_leetcode { "-fsanitize=signed-integer-overflow" } else { "-fwrapv" };
    // More optimising would remove some of the reads that are to be caught.
    let sanitizers = plain.clone().with(["-O1", overflow]).with(SANITIZERS);
    if build_sanitized(job, &sanitizers, &program)? {
        program.overhead = job.memory / 4 + (64 << 20);
    } else {
        compile(job, &plain.with(["-O2", "-fwrapv"]))?;
        program.notes.push(NO_SANITIZERS.into());
    }
    Ok(program)
}

/// Whether that `program` is now built, and starts. It is an error if only room is lacking, since
/// the same code would fail on a machine that had it.
fn build_sanitized(job: &Job, compiler: &Program, program: &Program) -> Result<bool, Obstacle> {
    if job.cache.cannot_sanitize().contains(&compiler.words[0]) {
        return Ok(false);
    }
    let lacks_them = regex("__(a|ub)san|relocation");
    match compile(job, compiler) {
        Ok(()) => {
            let mut trial = program.clone();
            trial.environment.push(("PTW_ONLY_START", "1".into()));
            if trial.run_for(TIME_TO_START).is_ok_and(|ran| ran.succeeded()) {
                return Ok(true);
            }
        }
        Err(Obstacle::Rejected(said)) if lacks_them.is_match(&said) => {}
        Err(Obstacle::CannotRun(said)) if regex(NO_RUNTIME).is_match(&said) => {}
        Err(other) => return Err(other),
    }
    room::after_a_silent_failure(job.scratch.path())?;
    job.cache.cannot_sanitize().insert(compiler.words[0].clone());
    Ok(false)
}

/// Flags that give a program its whole stack where the system would cap it, as macOS does.
fn deep_stack() -> Vec<String> {
    if stack_bytes() == STACK_BYTES {
        Vec::new()
    } else if cfg!(target_os = "macos") {
        vec![format!("-Wl,-stack_size,{STACK_BYTES:#x}")]
    } else {
        vec![format!("-DPTW_DEEP_STACK={STACK_BYTES}"), "-Wl,--wrap=main".into(), "-pthread".into()]
    }
}

/// Tries each way until one works. If none does, the first that the compiler understood is reported.
fn compile(job: &Job, compiler: &Program) -> Result<(), Obstacle> {
    let last = match job.entry {
        Some(_) => Some("harness.h"),
        None => job.source.mentions("freopen").then_some("streams.h"),
    };
    let mut reported = Ok(());
    for Way { standard, is_supplied, is_wrapped } in ways_to_compile(job) {
        let mut command = compiler.clone().with([standard, "-idirafter", "include"]);
        if is_supplied
            && job.source.language() == Language::Cpp
            && let Some(library) = headers::precompiled(job, &command)
        {
            command = command.with(["-include"]).with([library]);
        }
        let lacks_nodes =
            ["ListNode", "TreeNode"].iter().any(|it| job.source.lacks_definition_of(it));
        let included = [
            Some("start.h"),
            job.prelude.map(|_| "prelude.h"),
            is_supplied.then_some("leetcode.h"),
            last,
        ];
        for header in included.into_iter().flatten() {
            command = command.with(["-include", &format!("./{header}")]);
        }
        let file = job.write_source(&text::to_build(job, is_wrapped))?;
        let command = (command.with(lacks_nodes.then_some("-DPTW_NODES")).with(["-iquote"]))
            .with([job.folder()])
            .with(file.file_name());
        match job.compile(&command.with(["-o", "solution", "-lm"])) {
            Ok(_) => return Ok(()),
            // No other way would find the header.
            Err(Obstacle::Rejected(said))
                if said.contains("fatal error") && !said.contains("too many") =>
            {
                return Err(Obstacle::Rejected(said));
            }
            Err(_) if matches!(reported, Err(Obstacle::Rejected(_))) => {}
            Err(obstacle) => reported = Err(obstacle),
        }
    }
    reported
}

#[derive(PartialEq)]
struct Way {
    standard: &'static str,
    /// Whether LeetCode's headers come first.
    is_supplied: bool,
    /// Whether a class is put around the code.
    is_wrapped: bool,
}

/// LeetCode's way is first. The others suit methods without their class, a file that stands alone,
/// and an older compiler.
fn ways_to_compile(job: &Job) -> Vec<Way> {
    let is_cpp = job.source.language() == Language::Cpp;
    let [new, old] = if is_cpp { ["-std=gnu++2b", "-std=gnu++17"] } else { ["-std=gnu11"; 2] };
    let is_function = job.entry.is_some();
    let stands_alone = job.source.nodes_of(&["preproc_include"]).next().is_some();
    let mut ways = vec![
        Way { standard: new, is_supplied: is_function, is_wrapped: false },
        Way { standard: old, is_supplied: is_function && !stands_alone, is_wrapped: false },
    ];
    if is_cpp && job.entry.is_some_and(|entry| entry.holders.is_empty()) {
        ways.insert(1, Way { is_wrapped: true, ..ways[0] });
    }
    ways.dedup();
    ways
}

fn write_headers(job: &Job) -> anyhow::Result<()> {
    if let Some(prelude) = job.prelude {
        job.scratch.write("ptw_prelude.h", prelude)?;
        job.scratch.write("prelude.h", harness!("prelude.h"))?;
    }
    job.scratch.write("start.h", harness!("start.h"))?;
    job.scratch.write("harness.h", harness!("harness.h"))?;
    job.scratch.write("leetcode.h", harness!("leetcode.h"))?;
    job.scratch.write("streams.h", harness!("streams.h"))?;
    job.scratch.write("include/bits/stdc++.h", harness!("stdc++.h"))?;
    Ok(())
}
