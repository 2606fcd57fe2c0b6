//! Turns TypeScript into JavaScript.

use crate::lang::build::{BuildJob, Invocation, Toolchain};
use crate::lang::javascript::build::{self as javascript, node, start, to_load};
use crate::lang::messages::{Obstacle, regex};
use crate::syntax::{Source, Splice, Tag};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    install: "tsc (npm install -g typescript), or for plain types Node.js 22.13 or later",
    errors: javascript::TOOLCHAIN.errors,
};

/// Types are not checked: the judge's declarations are not here, and only the answers matter.
const TSCONFIG: &str = r#"{"files": ["solution.ts"], "compilerOptions": {"target": "es2022",
    "module": "commonjs", "esModuleInterop": true, "sourceMap": true, "types": [], "lib": ["es5"],
    "skipLibCheck": true}}"#;

fn build(job: &BuildJob) -> Result<Invocation, Obstacle> {
    let node = node(job)?;
    let Some(tsc) = job.machine.on_path("tsc").into_iter().next() else {
        job.write_source(&to_load(job, &without_enums(&job.source)))?;
        job.machine.write("strip.cjs", include_str!("runtime/strip.js"))?;
        job.compile(&node.with(["--no-warnings", "strip.cjs"]))?;
        return start(job);
    };
    job.write_source(&to_load(job, &job.source))?;
    job.machine.write("tsconfig.json", TSCONFIG)?;
    let said = job.machine.run(&job.program(tsc).with(["-p", ".", "--pretty", "false"]))?;
    job.ensure_room(&format!("{}{}", said.output, said.errors))?;
    // The lowest codes are for errors of syntax.
    let syntax_errors: String = regex(r"(?m)^solution\.ts\((\d+),\d+\)(: error TS1[01]\d\d:.*)")
        .captures_iter(&said.output)
        .map(|found| format!("solution.ts:{}{}\n", &found[1], &found[2]))
        .collect();
    if !syntax_errors.is_empty() {
        return Err(Obstacle::Rejected(syntax_errors));
    }
    if !job.machine.has_file("solution.js") {
        let said = said.output + &said.errors;
        return Err(Obstacle::CannotRun(format!("`tsc` does not work. It said: {said}")));
    }
    // What tsc writes is never a module, whatever it read.
    job.machine.write("package.json", "{}")?;
    start(job)
}

/// TypeScript with each `enum` spelled as the object that it stands for, since Node.js can only
/// strip types.
fn without_enums(source: &Source) -> Source {
    let mut splices = Vec::new();
    for declaration in
        source.nodes().filter(|it| it.kind() == "enum_declaration").filter(|it| !it.has_error())
    {
        let (Some(all), Some(body)) = (declaration.field_text("name"), declaration.field("body"))
        else {
            continue;
        };
        let opening = format!("const {all} = (({all}, ptwLast) => {{");
        splices.push(Splice::replace(declaration.span().start..body.span().start + 1, opening));
        for part in body.all_children().skip(1).filter(|it| !it.is(Tag::Comment)) {
            let name = part.field_text("name").unwrap_or(part.text());
            let value = part.field_text("value").unwrap_or("ptwLast + 1");
            splices.push(Splice::replace(
                part.span(),
                match part.kind() {
                    "," => String::new(),
                    "}" => format!("return {all} }})({{}}, -1);"),
                    _ if name.starts_with(['"', '\'']) => {
                        format!("{all}[{name}] = ptwLast = {value};")
                    }
                    _ => format!(
                        "const {name} = {all}.{name} = ptwLast = {value}; \
                     if (typeof {name} === 'number') {all}[{name}] = '{name}';"
                    ),
                },
            ));
        }
    }
    source.with(splices)
}
