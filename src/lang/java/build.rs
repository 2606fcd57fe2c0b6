//! Builds Java.

use std::path::Path;

use crate::lang::build::{
    BuildErrors, BuildJob, CompilerServer, Invocation, SharedStep, Toolchain, unless_lacking,
};
use crate::lang::messages::lines_where;
use crate::lang::messages::{Obstacle, regex};
use crate::syntax::{Definition, Node, Source, Splice, outline};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "a JDK, version 11 or later",
    errors: BuildErrors {
        about_the_code: &[],
        unknown_name: &["cannot find", "not found", "does not exist", "static import only"],
        name_in_message: &[r"symbol: +\w+ "],
        unused_import: &[],
        judges_libraries: &[],
    },
};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; \
    import java.io.*; ";
/// The class that is put around methods that were saved without one.
const OUTER: &str = "PtwFile";
const SINCE_JAVA_21: &str = r"symbol: +method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed)\(.*\n.*List<|symbol: +method (clamp|ceilDiv|toList)\(.*\n.*(Math|Stream<)";
/// Syntax that came after Java 11.
#[rustfmt::skip]
const NEWER_SYNTAX: [&str; 6] = [
    "record_declaration", "record_pattern", "type_pattern", "underscore_pattern", "switch_rule",
    "template_expression",
];
/// For a JVM that does little work.
const QUICK_START: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en"];
const HARNESS: [(&str, &str); 2] = [
    ("PtwHarness.java", include_str!("runtime/PtwHarness.java")),
    ("PtwProgram.java", include_str!("runtime/PtwProgram.java")),
];
const BYTES_A_CALL: u64 = 256;

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let source = &job.source;
    let (javac, java) = (job.tool(&["javac"])?, job.tool(&["java"])?);
    let said = job.ask(&job.program(&java).with(["-fullversion"]))?;
    let version = regex(r"\d+").find(&said).and_then(|it| it.as_str().parse().ok()).unwrap_or(0);
    let all = outline(source);
    let is_bare = all.iter().any(|one| one.is_function() && one.parent.is_none());
    job.write_source(&in_one_folder(source, job.entry.is_some() || is_bare, is_bare))?;
    let class_of =
        |holders: Vec<&str>| [Vec::from_iter(is_bare.then_some(OUTER)), holders].concat().join("$");
    let words = match job.entry {
        Some(entry) => {
            let class = class_of(entry.holders.iter().map(|it| &*it.name).collect());
            let (name, kind) = (entry.function.name.clone(), entry.argument_kind().into());
            vec![class, name, kind, entry.has_fixed_types.to_string()]
        }
        None => vec![class_of(holders_of_main(&all)?)],
    };

    let javac = compiler(job, &javac, &java);
    let files = other_files(job, &javac, &said)?;
    let javac = javac.with(["solution.java"]).with(files);
    let (mut built, mut preview) = (job.compile(&javac), None);
    // LeetCode has preview features on.
    if matches!(&built, Err(Obstacle::Rejected(said)) if said.contains("--enable-preview")) {
        preview = Some("--enable-preview");
        built = job.compile(&javac.with(["--enable-preview", "--release", &version.to_string()]));
    }
    unless_lacking(built, |said| newer_jdk(source, said, version))?;

    let mut java = job.program(java).with(preview).with([
        &format!("-Xss{}k", (job.task.depth() * BYTES_A_CALL + (16 << 20)) >> 10),
        &format!("-Xmx{}k", job.memory >> 10),
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:-OmitStackTraceInFastThrow",
        "-DONLINE_JUDGE=true",
        "-cp",
        ".",
    ]);
    java.overhead = 384 << 20;
    java.can_repeat = job.entry.is_none();
    Ok(java.with([if job.entry.is_some() { "PtwHarness" } else { "PtwProgram" }]).with(words))
}

/// The text without what ties it to a file's name or to a folder.
fn in_one_folder(source: &Source, wants_imports: bool, is_bare: bool) -> String {
    let mut splices = Vec::from_iter(wants_imports.then(|| Splice::insert(0, IMPORTS)));
    let mut code_starts = 0;
    for part in source.root().children() {
        let is_import = part.kind() == "import_declaration";
        if is_import || part.kind() == "package_declaration" {
            code_starts = part.span().end;
            let is_kept = is_import && !part.text().contains("javafx.util");
            splices.extend((!is_kept).then(|| source.blank(part.span())));
        }
    }
    if is_bare {
        splices.push(Splice::insert(code_starts, format!("class {OUTER} {{ ")));
        splices.push(Splice::insert(source.text().len(), "\n}"));
    }
    // By its tokens, which a syntax error leaves as they are.
    let tokens: Vec<Node> = source.tokens().collect();
    for (at, public) in tokens.iter().enumerate().filter(|(_, it)| it.kind() == "public") {
        let mut words = tokens[at + 1..].iter().map(|it| it.text());
        let word = words.find(|word| !matches!(*word, "final" | "abstract" | "sealed"));
        if matches!(word, Some("class" | "interface" | "enum" | "record")) {
            splices.push(source.blank(public.span()));
        }
    }
    source.spliced(splices)
}

/// Starting javac takes twenty times as long as a second compile in the same JVM, so it has a server.
fn compiler(job: &BuildJob, javac: &Path, java: &Path) -> Invocation {
    let file @ (name, _) = ("PtwCompiler.java", include_str!("runtime/PtwCompiler.java"));
    let server = CompilerServer { program: job.program(java).with(QUICK_START).with([name]), file };
    (Invocation { server: Some(server.into()), ..job.program(javac) })
        .with(QUICK_START.map(|option| format!("-J{option}")))
        .with(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "."])
}

/// Writes what must be compiled with the solution, and gives the names.
fn other_files(
    job: &BuildJob,
    javac: &Invocation,
    version: &str,
) -> Result<Vec<&'static str>, Obstacle> {
    let tool = javac.clone().with(["-source", "11", "-target", "11"]).with(HARNESS.map(|it| it.0));
    let mut files = Vec::new();
    if !job.machine.copy_shared(&SharedStep { tool, version, files: &HARNESS }, "class") {
        files.extend(HARNESS);
    }
    files.extend(job.prelude.map(|prelude| ("Ptw.java", prelude)));
    if job.source.lacks_definition_of("Pair") {
        files.push(("Pair.java", include_str!("runtime/Pair.java")));
    }
    files.into_iter().map(|(name, text)| job.machine.write(name, text).map(|_| name)).collect()
}

/// The JDK to install, if this one's age explains the compiler's message.
fn newer_jdk(source: &Source, said: &str, version: u32) -> Option<&'static str> {
    let first = lines_where(said, |said| said.contains("error")).pop_first();
    let has_newer_syntax = !source.root().has_error()
        && !said.contains("cannot find symbol")
        && source
            .nodes()
            .any(|node| NEWER_SYNTAX.contains(&node.kind()) && Some(node.line()) == first);
    if version < 21 && (has_newer_syntax || regex(SINCE_JAVA_21).is_match(said)) {
        return Some("JDK 21 or later");
    }
    let is_newest = regex(r"symbol: +variable IO\b|import module ").is_match(said);
    (version < 25 && is_newest).then_some("JDK 25 or later")
}

fn holders_of_main(all: &[Definition]) -> Result<Vec<&str>, Obstacle> {
    let main = all.iter().find(|one| one.name == "main" && one.is_function());
    let main = main.ok_or_else(|| Obstacle::CannotRun("has no `main` method to run".into()))?;
    let holders = std::iter::successors(main.parent, |&inner| all[inner].parent);
    let mut names: Vec<&str> = holders.map(|holder| &*all[holder].name).collect();
    names.reverse();
    Ok(names)
}
