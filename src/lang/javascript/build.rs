//! Starts JavaScript in Node.js.

use super::script::as_script;
use crate::lang::build::{BuildErrors, BuildJob, Invocation, Toolchain};
use crate::lang::messages::Obstacle;
use crate::syntax::Source;

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "Node.js 18 or later",
    errors: BuildErrors {
        about_the_code: &[],
        unknown_name: &[],
        name_in_message: &[],
        unused_import: &[],
        judges_libraries: &[],
    },
};

const BYTES_A_CALL: u64 = 256;

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    job.write_source(&to_load(job, &job.source))?;
    let node = node(job)?;
    if job.entry.is_none() {
        job.compile(&node.with(["--check", "solution.js"]))?;
    }
    start(job)
}

pub fn to_load(job: &BuildJob, source: &Source) -> String {
    if job.entry.is_some() { as_script(source) } else { source.text().to_owned() }
}

pub fn node(job: &BuildJob) -> Result<Invocation, Obstacle> {
    // Whatever package the scratch folder happens to be inside must not decide this.
    let is_module = job.entry.is_none()
        && job
            .source
            .root()
            .children()
            .any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
    let kind = if is_module { "module" } else { "commonjs" };
    job.machine.write("package.json", &format!(r#"{{"type": "{kind}"}}"#))?;
    let node = job.program(job.tool(&["node", "nodejs"])?);
    job.ask(&node.clone().with(["--version"]))?;
    Ok(node)
}

pub fn start(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let stack =
        (job.task.depth() * BYTES_A_CALL + (8 << 20)).min(job.machine.stack_bytes() / 8 * 7);
    // A right solution goes no deeper than its row is long.
    let is_small = stack < job.task.limits.size.end() * 2 * BYTES_A_CALL;
    let mut node = job.program(job.tool(&["node", "nodejs"])?).with([
        format!("--stack-size={}", stack >> 10),
        format!("--max-old-space-size={}", job.memory >> 20),
    ]);
    node.overhead = 128 << 20;
    if let Some(prelude) = job.prelude {
        job.machine.write("ptw_prelude.js", prelude)?;
        node = node
            .with(["--require"])
            .with([job.machine.write("prelude.cjs", include_str!("runtime/prelude.js"))?]);
    }
    let Some(entry) = job.entry else {
        return Ok(node.with(["--enable-source-maps", "solution.js"]));
    };
    job.machine.write("harness.js", include_str!("runtime/harness.js"))?;
    job.machine.write("calls.js", include_str!("runtime/calls.js"))?;
    job.machine.write("lodash.js", include_str!("runtime/lodash.js"))?;
    Ok(node
        .with(["harness.js"])
        .with([job.path])
        .with([if is_small { "small" } else { "deep" }, entry.argument_kind()])
        .with(entry.path()))
}
