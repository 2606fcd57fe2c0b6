//! Builds Go.

use crate::lang::build::{BuildErrors, BuildJob, Invocation, Toolchain, unless_lacking};
use crate::lang::messages::{Obstacle, regex};
use crate::syntax::{Node, Source, Splice, outline};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "Go 1.18 or later",
    errors: BuildErrors {
        about_the_code: &["function main"],
        unknown_name: &[
            "undefined",
            "undeclared",
            "not declared",
            "cannot find",
            "not found",
            "not in goroot",
            "not in std",
            "no required module",
        ],
        name_in_message: &["undefined: "],
        unused_import: &["imported.*not used"],
        judges_libraries: &[r"github.com/\w+/(gods)\b"],
    },
};

/// LeetCode imports these for a solution that uses them.
#[rustfmt::skip]
const PACKAGES: [&str; 16] = [
    "bytes", "cmp", "container/heap", "container/list", "errors", "fmt", "maps", "math", "math/big",
    "math/bits", "math/rand", "slices", "sort", "strconv", "strings", "time",
];
const SINCE_GO_1_21: &str = r"\b(slices|maps|cmp)\b.*(GOROOT|not in std|cannot find)|cannot find package .(slices|maps|cmp).|undefined: clear|cannot range over .*\bint\b";

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let mut go = job.program(job.tool(&["go"])?);
    // No module, and so no download, whatever the user's settings.
    go.environment =
        [("GO111MODULE", "off"), ("GOFLAGS", ""), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")]
            .map(|(name, value)| (name, value.to_owned()))
            .into();
    let source = &job.source;
    let mut splices = vec![Splice::insert(0, format!("package main; {}", missing_imports(source)))];
    for clause in source.nodes().filter(|it| it.kind() == "package_clause") {
        let semicolon = clause.after().filter(|next| next.kind() == ";");
        splices.push(source.blank(clause.span().start..semicolon.unwrap_or(clause).span().end));
    }
    let mut files = vec!["solution.go"];
    if let Some(entry) = job.entry {
        let mains = outline(source).into_iter().filter(|one| one.name == "main");
        splices.extend(mains.map(|main| Splice::replace(main.name_span(), "_")));
        let arguments = job.subject().arguments(
            |i| format!("ptwRows[{i}]"),
            |i| format!("len(ptwRows[{i}])"),
            "ptwRows[0][0]",
        );
        let (line, name) = (entry.line, &entry.function.name);
        splices.push(Splice::insert(source.text().len(), format!(
            "\n//line solution.go:{line}\nfunc ptwCall(ptwRows [][]int) interface{{}} {{ return {name}({arguments}) }}\n"
        )));
        job.machine.write("harness.go", include_str!("runtime/harness.go"))?;
        files.push("harness.go");
    }
    job.write_source(&source.spliced(splices))?;
    let builtins = missing_builtins(job, &go)?;
    if !builtins.is_empty() {
        job.machine.write("builtins.go", &format!("package main\n{builtins}"))?;
        files.push("builtins.go");
    }
    let built = job.compile(&go.with(["build", "-gcflags=-e", "-o", "solution"]).with(files));
    unless_lacking(built, |said| {
        regex(SINCE_GO_1_21).is_match(said).then_some("Go 1.22 or later")
    })?;
    let mut program = job.program(job.machine.folder().join("solution"));
    program.environment.push(("GOMEMLIMIT", job.memory.to_string()));
    program.overhead = 64 << 20;
    Ok(program)
}

fn missing_imports(source: &Source) -> String {
    let is_selected_from = |name: Node| name.after().is_some_and(|next| next.kind() == ".");
    let is_missing = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_it = |import: Node| import.text().trim_matches('"').ends_with(name);
        let mut uses =
            source.root().uses_of(name).filter(|it| it.kind() != "field_identifier").peekable();
        uses.peek().is_some()
            && uses.all(is_selected_from)
            && !source.nodes().filter(|it| it.kind() == "import_spec").any(is_it)
    };
    PACKAGES.into_iter().filter(is_missing).map(|path| format!("import \"{path}\"; ")).collect()
}

/// `min` and `max`, for a Go from before it had them.
fn missing_builtins(job: &BuildJob, go: &Invocation) -> Result<String, Obstacle> {
    let is_global = |name: Node| {
        name.ancestors()
            .all(|outer| !matches!(outer.kind(), "block" | "parameter_list" | "method_declaration"))
    };
    let is_needed = |(name, _): &(&str, char)| {
        job.source.mentions(name) && !job.source.root().uses_of(name).any(is_global)
    };
    let needed: Vec<_> = [("min", '<'), ("max", '>')].into_iter().filter(is_needed).collect();
    if needed.is_empty()
        || !regex(r"go1\.(1\d|20)\b").is_match(&job.ask(&go.clone().with(["version"]))?)
    {
        return Ok(String::new());
    }
    let define = |(name, beats)| {
        format!(
            "func {name}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint32 | ~uint64 | ~float64]\
             (best T, others ...T) T {{ for _, x := range others {{ if x {beats} best {{ best = x }} }}; return best }}\n"
        )
    };
    Ok(needed.into_iter().map(define).collect())
}
