//! Compilers that are kept running for as long as `ptw` is.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use super::cleanup::Scratch;
use super::machine::{FOR_A_COMPILER, command};
use super::process::{Process, Wiring};
use crate::lang::build::{CompilerServer, Invocation, ToolOutput};

/// A line for the compiler, and where its reply goes.
type Request = (String, Sender<String>);

/// Each has a thread, since Linux kills a child of ours when the thread that started it ends.
#[derive(Default)]
pub struct Servers(Mutex<HashMap<Vec<OsString>, Server>>);

struct Server {
    requests: Sender<Request>,
    thread: JoinHandle<Option<()>>,
}

impl Servers {
    /// None if the tool has no server, or if that has ended or has failed for a reason of its own.
    pub fn run(&self, tool: &Invocation) -> Option<ToolOutput> {
        let (server, folder) = (tool.server.as_ref()?, tool.folder.as_ref()?);
        let words =
            [folder.to_str()].into_iter().chain(tool.words[1..].iter().map(|it| it.to_str()));
        let words: Vec<&str> = words.collect::<Option<_>>()?;
        let line = Some(words.join("\x1f")).filter(|it| !it.contains(['\n', '\r']))?;
        let (reply_to, reply) = channel();
        (self.0.lock().entry(server.program.words.clone()))
            .or_insert_with(|| Server::start(server))
            .requests
            .send((line + "\n", reply_to))
            .ok()?;
        let reply = reply.recv().ok()?;
        let (status @ ("0" | "1"), message) = reply.split_once(' ')? else { return None };
        let errors = message.replace('\x1f', "\n");
        Some(ToolOutput { has_succeeded: status == "0", output: String::new(), errors })
    }
}

impl Server {
    fn start(server: &CompilerServer) -> Self {
        let (program, file) = (server.program.clone(), server.file);
        let (requests, inbox) = channel();
        Self { requests, thread: std::thread::spawn(move || serve(program, file, inbox)) }
    }
}

fn serve(program: Invocation, (name, text): (&str, &str), inbox: Receiver<Request>) -> Option<()> {
    let scratch = Scratch::new().ok()?;
    scratch.write(name, text).ok()?;
    let program = Invocation { folder: Some(scratch.path().to_owned()), ..program };
    let mut process = Process::start(command(&program), Wiring::Channel).ok()?;
    for (line, reply_to) in inbox {
        process.send(line.as_bytes());
        reply_to.send(process.next_line(FOR_A_COMPILER).ok()?).ok()?;
    }
    Some(())
}

impl Drop for Servers {
    fn drop(&mut self) {
        for (_, Server { requests, thread }) in self.0.get_mut().drain() {
            drop(requests);
            // It has then ended its process, and removed its folder.
            let _ = thread.join();
        }
    }
}
