//! Reads an input that is small enough for a lesson.

use anyhow::anyhow;

use crate::cli::command_line::command;
use crate::cli::source::{InputArgs, TooLong};
use crate::model::input::Input;
use crate::model::words::grouped;

pub fn read(source: &InputArgs) -> anyhow::Result<Input> {
    let limit = source.game().info.lesson_limit;
    match source.read_one(limit) {
        Ok(input) if input.size() <= limit => Ok(input),
        Err(error) if !error.is::<TooLong>() => Err(error),
        _ => Err(anyhow!(
            "explain goes up to n = {} in {}, and this input is larger; use `{}` to get the answer",
            grouped(limit),
            source.game().info.title,
            command("solve", source.game()),
        )),
    }
}
