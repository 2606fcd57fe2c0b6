//! `ptw completions` and `ptw man`.

use std::io::Write;

use anyhow::Context;

use crate::cli::{Status, output};

/// Print a tab completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(ptw completions bash)")]
pub struct CompletionsArgs {
    /// The shell that you use
    shell: clap_complete::Shell,
}

pub fn completions(args: CompletionsArgs, mut ptw: clap::Command) -> anyhow::Result<Status> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut ptw, "ptw", &mut script);
    print(&script)
}

/// Print the man page of ptw, or of one command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ptw man | man -l -\n  ptw man solve > ptw-solve.1")]
pub struct ManArgs {
    /// The command, such as solve
    command: Option<String>,
}

pub fn man(args: ManArgs, ptw: clap::Command) -> anyhow::Result<Status> {
    let mut root = ptw.disable_help_subcommand(true);
    root.build();
    let command = match &args.command {
        Some(name) => root.find_subcommand(name).with_context(|| {
            format!("there is no command {name:?}; `ptw --help` lists the commands")
        })?,
        None => &root,
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut page)?;
    print(&page)
}

fn print(text: &[u8]) -> anyhow::Result<Status> {
    let mut out = output::plain();
    out.write_all(text)?;
    out.flush()?;
    Ok(Status::Done)
}
