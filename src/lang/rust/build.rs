//! Builds Rust.

use crate::lang::build::{BuildErrors, BuildJob, Invocation, Toolchain, unless_lacking};
use crate::lang::messages::Obstacle;
use crate::syntax::{EntryPoint, Node, Source, Splice, outline};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "Rust (https://rustup.rs)",
    errors: BuildErrors {
        about_the_code: &["[Uu]ndefined (reference|symbols)", "main function", "`main` function"],
        unknown_name: &[
            "cannot find",
            "could not find",
            "not found",
            "no such file",
            "undeclared",
            "undefined",
            "unresolved",
            "failed to resolve",
            "too many leading",
            "no method named",
        ],
        name_in_message: &[],
        unused_import: &[],
        judges_libraries: &[r"(?:use (?:::)?|crate `?|module `)(itertools|rand|regex)\b"],
    },
};

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    job.write_source(
        &job.entry.map_or_else(|| as_program(&job.source), |it| as_function(job, it)),
    )?;
    let rustc = job.program(job.tool(&["rustc"])?).with([
        "-Copt-level=2",
        "--cap-lints=allow",
        "--error-format=short",
        "solution.rs",
    ]);
    let compile = |edition, external| {
        job.machine.write(
            "ptw_harness.rs",
            &include_str!("runtime/harness.rs").replace("extern", external),
        )?;
        job.compile(&rustc.clone().with(["--edition", edition]))
    };
    let built = match compile("2021", "extern") {
        Err(Obstacle::Rejected(said)) if said.contains("2024") => compile("2024", "unsafe extern"),
        built => built,
    };
    // That is the code for a feature that this version has not yet made stable.
    unless_lacking(built, |said| {
        said.contains("[E0658]").then_some("a newer Rust (rustup update)")
    })?;
    Ok(job.program(job.machine.folder().join("solution")))
}

fn as_program(source: &Source) -> String {
    let main = outline(source).into_iter().find(|one| one.name == "main" && one.parent.is_none());
    let Some(main) = main else { return source.text().to_owned() };
    source.spliced([Splice::replace(main.name_span(), "own_main")])
        + "\nmod ptw_harness; fn main() -> ptw_harness::ExitCode { \
           ptw_harness::with_a_deep_stack(|| ptw_harness::Termination::report(own_main())) }\n"
}

fn as_function(job: &BuildJob, entry: &EntryPoint) -> String {
    let source = &job.source;
    let all = outline(source);
    let mains = all.iter().filter(|one| one.name == "main" && one.parent.is_none());
    let mut splices: Vec<Splice> = mains.map(|main| source.blank(main.span.clone())).collect();
    let is_of_its_crate = |import: &Node| {
        let path = import.field_text("argument").unwrap_or_default();
        import.kind() == "use_declaration"
            && (path.starts_with("crate::") || path.starts_with("super::"))
            && path.ends_with("::Solution")
    };
    let imports = source.root().children().filter(is_of_its_crate);
    splices.extend(imports.map(|import| source.blank(import.span())));

    let mut path = entry.path();
    let is_outside =
        |it: Node| it.ancestors().all(|outer| !matches!(outer.kind(), "impl_item" | "trait_item"));
    let has_receiver = entry.function.function().is_some_and(|it| it.has_receiver);
    if path.len() == 1 && (has_receiver || source.root().uses_of("Self").any(is_outside)) {
        // Methods that were saved without their `impl`.
        for method in
            all.iter().filter(|it| it.is_function() && it.parent.is_none() && it.name != "main")
        {
            splices.push(Splice::insert(method.span.start, "impl Solution { "));
            splices.push(Splice::insert(method.span.end, " }"));
        }
        path.insert(0, "Solution");
    }
    let is_type = |it: &Node| matches!(it.kind(), "struct_item" | "enum_item" | "type_item");
    let is_declared =
        source.nodes().filter(is_type).any(|it| it.field_text("name") == Some("Solution"));
    let solution = if is_declared { "" } else { "struct Solution;" };

    let is_borrowed = entry.function.parameters().iter().any(|it| it.contains('&'));
    let borrow = if is_borrowed { "&mut " } else { "" };
    let integer = if entry.has_fixed_types { "i32" } else { "_" };
    let arguments = job.subject().arguments(
        |i| format!("{borrow}ptw_harness::row::<{integer}>(&rows[{i}])"),
        |i| format!("rows[{i}].len() as _"),
        "rows[0][0]",
    );
    let name = path.pop().unwrap_or_default();
    let callee = match path.join("::") {
        holder if holder.is_empty() => name.to_owned(),
        holder if has_receiver => format!("{holder} {{}}.{name}"),
        holder => format!("{holder}::{name}"),
    };
    format!(
        "{}\nuse std::collections::*; {solution} mod ptw_harness; fn main() {{ \
         ptw_harness::with_a_deep_stack(|| ptw_harness::serve(|rows| {callee}({arguments}))) }}\n",
        source.spliced(splices)
    )
}
