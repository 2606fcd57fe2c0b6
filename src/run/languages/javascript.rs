//! JavaScript, and TypeScript by way of it.

use anyhow::anyhow;

use super::{Job, Obstacle, Program, Toolchain, harness};
use crate::run::process::stack_bytes;
use crate::run::regex;
use crate::run::tools::on_path;
use crate::syntax::{Source, Walk, as_script, without_enums};

pub const JAVASCRIPT: Toolchain =
    Toolchain { build: build_javascript, install: "Node.js 18 or later" };
pub const TYPESCRIPT: Toolchain = Toolchain {
    build: build_typescript,
    install: "tsc (npm install -g typescript), or for plain types Node.js 22.13 or later",
};

/// Types are not checked: the judge's declarations are not here, and only the answers matter.
const TSCONFIG: &str = r#"{"files": ["solution.ts"], "compilerOptions": {"target": "es2022",
    "module": "commonjs", "esModuleInterop": true, "sourceMap": true, "types": [], "lib": ["es5"],
    "skipLibCheck": true}}"#;
const BYTES_A_CALL: u64 = 256;

fn build_javascript(job: &Job) -> Result<Program, Obstacle> {
    job.write_source(&to_load(job, &job.source))?;
    let node = node(job)?;
    if job.entry.is_none() {
        job.compile(&node.with(["--check", "solution.js"]))?;
    }
    start(job)
}

fn build_typescript(job: &Job) -> Result<Program, Obstacle> {
    let node = node(job)?;
    let Some(tsc) = on_path("tsc").next() else {
        job.write_source(&to_load(job, &without_enums(&job.source)))?;
        job.scratch.write("strip.cjs", harness!("strip.js"))?;
        job.compile(&node.with(["--no-warnings", "strip.cjs"]))?;
        return start(job);
    };
    job.write_source(&to_load(job, &job.source))?;
    job.scratch.write("tsconfig.json", TSCONFIG)?;
    let said = job.program(tsc).with(["-p", ".", "--pretty", "false"]).run_as_tool()?;
    job.ensure_room(&format!("{}{}", said.output, said.errors))?;
    // The lowest codes are for errors of syntax.
    let syntax_errors: String = regex(r"(?m)^solution\.ts\((\d+),\d+\)(: error TS1[01]\d\d:.*)")
        .captures_iter(&said.output)
        .map(|found| format!("solution.ts:{}{}\n", &found[1], &found[2]))
        .collect();
    if !syntax_errors.is_empty() {
        return Err(Obstacle::Rejected(syntax_errors));
    }
    if !job.scratch.path().join("solution.js").exists() {
        return Err(anyhow!("`tsc` does not work. It said: {}{}", said.output, said.errors).into());
    }
    // What tsc writes is never a module, whatever it read.
    job.scratch.write("package.json", "{}")?;
    start(job)
}

fn to_load(job: &Job, source: &Source) -> String {
    if job.entry.is_some() { as_script(source) } else { source.text().to_owned() }
}

fn node(job: &Job) -> anyhow::Result<Program> {
    // Whatever package the scratch folder happens to be inside must not decide this.
    let is_module = job.entry.is_none()
        && job
            .source
            .root()
            .parts()
            .any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
    let kind = if is_module { "module" } else { "commonjs" };
    job.scratch.write("package.json", &format!(r#"{{"type": "{kind}"}}"#))?;
    let node = job.program(job.tool(&["node", "nodejs"])?);
    job.ask(&node.clone().with(["--version"]))?;
    Ok(node)
}

fn start(job: &Job) -> Result<Program, Obstacle> {
    let stack = (job.task.depth() * BYTES_A_CALL + (8 << 20)).min(stack_bytes() / 8 * 7);
    // A right solution goes no deeper than its row is long.
    let is_small = stack < job.task.limits.size.end() * 2 * BYTES_A_CALL;
    let mut node = job.program(job.tool(&["node", "nodejs"])?).with([
        format!("--stack-size={}", stack >> 10),
        format!("--max-old-space-size={}", job.memory >> 20),
    ]);
    node.overhead = 128 << 20;
    if let Some(prelude) = job.prelude {
        job.scratch.write("ptw_prelude.js", prelude)?;
        node = node
            .with(["--require"])
            .with([job.scratch.write("prelude.cjs", harness!("prelude.js"))?]);
    }
    let Some(entry) = job.entry else {
        return Ok(node.with(["--enable-source-maps", "solution.js"]));
    };
    job.scratch.write("harness.js", harness!("harness.js"))?;
    job.scratch.write("calls.js", harness!("calls.js"))?;
    job.scratch.write("lodash.js", harness!("lodash.js"))?;
    Ok(node
        .with(["harness.js"])
        .with([job.path])
        .with([if is_small { "small" } else { "deep" }, entry.argument_kind()])
        .with(entry.path()))
}
