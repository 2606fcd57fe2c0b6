//! Builds Java.

use crate::lang::build::{
    BuildErrors, BuildJob, Invocation, Toolchain, lines_where, unless_lacking,
};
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
/// A whole program gets its one switch from the environment, and tells its tally when it ends.
const FIRST_SWITCH: &str = r#"static {
    begin(Long.parseLong(System.getenv().getOrDefault("PTW_SWITCH", "0")));
    Runtime.getRuntime().addShutdownHook(new Thread() {
        public void run() { System.err.println("\nptw-tally ".concat(tally())); }
    });
}"#;
const BYTES_A_CALL: u64 = 256;

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let source = &job.source;
    let (javac, java) = (job.tool(&["javac"])?, job.tool(&["java"])?);
    let version = job.ask(&job.program(&java).with(["-fullversion"]))?;
    let version = regex(r"\d+").find(&version).and_then(|it| it.as_str().parse().ok()).unwrap_or(0);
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
    let needs_harness = job.entry.is_some() || !has_the_classic_main(source, &all);

    let javac = compiler(job, job.program(javac), needs_harness)?;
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
    Ok(java.with(needs_harness.then_some("PtwHarness")).with(words))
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

fn compiler(
    job: &BuildJob,
    javac: Invocation,
    needs_harness: bool,
) -> Result<Invocation, Obstacle> {
    let mut files = Vec::new();
    if needs_harness {
        files.push(job.machine.write("PtwHarness.java", include_str!("runtime/PtwHarness.java"))?);
    }
    if let Some((class, _)) = job.prelude.and_then(|prelude| prelude.rsplit_once('}')) {
        files.push(job.machine.write("Ptw.java", &format!("{class}{FIRST_SWITCH} }}"))?);
    }
    if job.source.lacks_definition_of("Pair") {
        files.push(job.machine.write("Pair.java", include_str!("runtime/Pair.java"))?);
    }
    let quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    Ok((javac.with(quick))
        .with(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-proc:none"])
        .with(["-cp", ".", "solution.java"])
        .with(files))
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

fn main_in(all: &[Definition]) -> Option<&Definition> {
    all.iter().find(|one| one.name == "main" && one.is_function())
}

fn holders_of_main(all: &[Definition]) -> Result<Vec<&str>, Obstacle> {
    let main =
        main_in(all).ok_or_else(|| Obstacle::CannotRun("has no `main` method to run".into()))?;
    let holders = std::iter::successors(main.parent, |&inner| all[inner].parent);
    let mut names: Vec<&str> = holders.map(|holder| &*all[holder].name).collect();
    names.reverse();
    Ok(names)
}

/// Whether every JDK can start the program by itself.
fn has_the_classic_main(source: &Source, all: &[Definition]) -> bool {
    main_in(all).is_some_and(|main| {
        let header = &source.text()[main.span.start..main.name_at];
        header.contains("public") && header.contains("static") && !main.parameters().is_empty()
    })
}
