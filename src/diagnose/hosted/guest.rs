//! A solution that the host runs, as a [`Runner`].
//!
//! A browser is slower than a judge, and has less stack and memory. None of that may fail a
//! solution, so a large input gets more time, and one that is too much for the host is skipped.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::orders::{Host, HostOrder, HostReply, Program};
use crate::diagnose::protocol::{Greeting, case_line, missing_module, parse_greeting, parse_reply};
use crate::diagnose::runner::{Obstacle, Question, Response, Rewrite, Runner};
use crate::diagnose::trial::SHALLOW;
use crate::game::info::Takes;
use crate::lang::{InBrowser, Language, Script, ScriptJob, Subject};
use crate::model::input::Input;
use crate::syntax::{EntryPoint, Source};

const TIME_TO_START: Duration = Duration::from_secs(3);
const BEYOND_THE_HOST: &str = "Note: A browser has less stack and memory than the judge. So your \
    code may have no bug. `ptw check` in a terminal can run large inputs.";
const OUT_OF_STACK: &str = "used up this browser's stack on a small input. Its recursion may be \
    endless, or it may only be deep. To find out, run `ptw check` in a terminal, which has a \
    larger stack";

static NEXT_ID: AtomicU32 = AtomicU32::new(0);

/// What every copy of one solution shares.
#[derive(Clone)]
struct GuestSetting {
    host: Host,
    language: &'static Language,
    browser: &'static InBrowser,
    entry: EntryPoint,
    time_limit: Duration,
    /// The way in which the user's own text was built.
    way: Option<usize>,
}

impl GuestSetting {
    fn program(&self, script: &Script, prelude: Option<&str>) -> Program {
        Program {
            text: script.text.clone(),
            prelude: prelude.map(String::from),
            is_python2: script.is_python2,
            flags: script.flags.clone(),
            zeroed: 0,
            path: self.entry.path().into_iter().map(String::from).collect(),
            arguments: self.entry.argument_kind(),
            depth: self.entry.task().depth(),
        }
    }

    fn script(&self, source: &Source, prelude: Option<&str>) -> Result<Script, Obstacle> {
        let compile = |script: &Script| {
            let order = HostOrder::Compile { program: &self.program(script, prelude) };
            parse_greeting(&order.give(self.host)[0].reply, &mut Vec::new()).map(drop)
        };
        let (entry, task) = (&self.entry, &self.entry.task());
        let subject = Subject { source: &entry.isolated(source), entry: Some(entry), task };
        let has_prelude = prelude.is_some();
        (self.browser.script)(&ScriptJob { subject, has_prelude, way: self.way, compile: &compile })
    }
}

pub struct Guest {
    setting: GuestSetting,
    /// If the user's own text does not build, each question gets this obstacle.
    program: Result<Program, Obstacle>,
    /// The host's name for the running program.
    running: Option<u32>,
    /// The least size that was too much for the host. Finding that out may cost it a restart.
    too_large: u64,
    notes: Vec<String>,
}

impl Guest {
    pub fn new(host: Host, source: &Source, entry: &EntryPoint, time_limit: Duration) -> Self {
        let language = Language::of(source);
        let browser = language.browser.as_ref().expect("the host runs this language");
        let mut setting =
            GuestSetting { host, language, browser, entry: entry.clone(), time_limit, way: None };
        let mut notes = Vec::new();
        let program = setting.script(source, None).map(|script| {
            setting.way = Some(script.way);
            notes.clone_from(&script.notes);
            setting.program(&script, None)
        });
        Self { setting, program, running: None, too_large: u64::MAX, notes }
    }

    fn copy(&self, program: Program) -> Box<dyn Runner> {
        let (setting, program) = (self.setting.clone(), Ok(program));
        Box::new(Self { setting, program, running: None, too_large: u64::MAX, notes: Vec::new() })
    }

    /// The responses to a leading part of `questions`, each with what was printed.
    fn ask(
        &mut self,
        questions: &[Question],
        time: Duration,
        is_heard: bool,
    ) -> Result<Vec<(Response, String)>, Obstacle> {
        let input = questions[0].input;
        if input.size() >= self.too_large {
            return Ok(vec![(Response::TooDeep(BEYOND_THE_HOST.into()), String::new())]);
        }
        let id = match self.running.map_or_else(|| self.start(), |id| Ok(Ok(id)))? {
            Ok(id) => id,
            Err(response) => return Ok(vec![(response, String::new())]),
        };
        let cases = questions.iter().map(|it| (case_line(it.input).trim_end().into(), it.switch));
        let milliseconds = self.allowance(input, time).as_secs_f64() * 1e3;
        let order = HostOrder::Answer { id, cases: cases.collect(), milliseconds, is_heard };
        let outcomes = order.give(self.setting.host).into_iter().zip(questions);
        outcomes
            .map(|(HostReply { reply, printed }, question)| {
                Ok((self.response(&reply, question.input.size(), time)?, printed))
            })
            .collect()
    }

    /// The id of a program that is ready, or what became of it.
    fn start(&mut self) -> Result<Result<u32, Response>, Obstacle> {
        let program = self.program.as_ref().map_err(Clone::clone)?;
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        self.running = Some(id);
        let time = self.setting.time_limit.clamp(TIME_TO_START, 4 * TIME_TO_START);
        let milliseconds = time.as_secs_f64() * 1e3;
        let order = HostOrder::Start { id, program, milliseconds };
        let HostReply { reply, .. } = order.give(self.setting.host).remove(0);
        for line in reply.split('\n') {
            match parse_greeting(line, &mut self.notes) {
                Ok(Greeting::Note) => {}
                Ok(Greeting::Ready) => break,
                failed => {
                    self.restart();
                    return failed.and_then(|_| self.response(line, 0, time)).map(Err);
                }
            }
        }
        Ok(Ok(id))
    }

    /// The whole limit is stretched, but not a shorter time, which measures growth or catches a
    /// hang. A copy with a prelude stops at a count of its own, and must have time to reach it.
    fn allowance(&self, input: &Input, time: Duration) -> Duration {
        let GuestSetting { browser, time_limit, .. } = self.setting;
        let is_whole_limit = time >= time_limit && input.size() > SHALLOW;
        let is_stretched =
            is_whole_limit || self.program.as_ref().is_ok_and(|it| it.prelude.is_some());
        if is_stretched { time * browser.slowdown } else { time }
    }

    fn response(&mut self, reply: &str, size: u64, time: Duration) -> Result<Response, Obstacle> {
        let bottomless = reply.strip_prefix("bottomless");
        let response = match reply {
            "late" => Response::OutOfTime(time),
            "asleep" => Response::Asleep(time),
            "full" => Response::OutOfMemory,
            _ if let Some(message) = bottomless => parse_reply(&format!("too-deep{message}"))?,
            _ => match parse_reply(reply).inspect_err(|_| self.restart())? {
                fatal @ Response::TooDeep(_) => fatal,
                other @ Response::Crashed(_) if self.setting.language.costs.crash_needs_restart => {
                    other
                }
                other => return needs_nothing(other),
            },
        };
        self.restart();
        let GuestSetting { browser, entry, .. } = &self.setting;
        Ok(match response {
            Response::TooDeep(_) | Response::OutOfMemory if size > SHALLOW => {
                self.too_large = size;
                Response::TooDeep(BEYOND_THE_HOST.into())
            }
            // Right code may fill a memo for every number at once, whatever its input.
            Response::TooDeep(_)
                if browser.lacks_stack
                    && bottomless.is_none()
                    && entry.task().takes() == Takes::Number =>
            {
                return Err(Obstacle::CannotRun(OUT_OF_STACK.into()));
            }
            // No other right solution needs much stack for an input this small.
            Response::TooDeep(message) => Response::Crashed(message),
            other => other,
        })
    }
}

fn needs_nothing(response: Response) -> Result<Response, Obstacle> {
    match missing_module(&response) {
        Some(name) => Err(Obstacle::CannotRun(format!(
            "needs the module `{name}`, which is not in the browser. In a terminal, `ptw check` \
             can use a module that you have installed"
        ))),
        None => Ok(response),
    }
}

impl Runner for Guest {
    fn answer(
        &mut self,
        questions: &[Question],
        time: Duration,
    ) -> Result<Vec<Response>, Obstacle> {
        Ok(self.ask(questions, time, false)?.into_iter().map(|(response, _)| response).collect())
    }

    fn capture(
        &mut self,
        question: Question,
        time: Duration,
    ) -> Result<(Response, String), Obstacle> {
        Ok(self.ask(&[question], time, true)?.remove(0))
    }

    fn restart(&mut self) {
        if let Some(id) = self.running.take() {
            HostOrder::End { id }.give(self.setting.host);
        }
    }

    fn is_fresh(&self) -> bool {
        self.running.is_none()
    }

    fn rewritten(&self, rewrite: Rewrite) -> Result<Box<dyn Runner>, Obstacle> {
        let source = self.setting.language.parse(rewrite.text);
        let script = self.setting.script(&source, rewrite.prelude)?;
        Ok(self.copy(self.setting.program(&script, rewrite.prelude)))
    }

    fn with_zeroed_variable(&self, offset: Option<usize>) -> Option<Box<dyn Runner>> {
        Some(self.copy(Program { zeroed: offset.unwrap_or(0), ..self.program.clone().ok()? }))
    }

    fn has_cpu_clock(&self) -> bool {
        false
    }

    fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.restart();
    }
}
