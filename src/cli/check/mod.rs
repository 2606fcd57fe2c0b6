//! `ptw check`.

#[cfg(unix)]
mod against;
mod args;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod jobs;
#[cfg(unix)]
mod printer;
#[cfg(unix)]
mod render;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod round;
#[cfg(unix)]
mod submission;
#[cfg(unix)]
mod watch;

pub use args::CheckArgs;
#[cfg(unix)]
pub use round::run;

#[cfg(not(unix))]
pub fn run(_: CheckArgs) -> anyhow::Result<crate::cli::Status> {
    anyhow::bail!(
        "check needs Linux, macOS or another Unix to limit and stop the code that it runs. On \
         Windows, run it under WSL, or check Python, C++ and JavaScript in the web app, which the \
         README describes"
    )
}
