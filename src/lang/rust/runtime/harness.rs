//! Runs a Rust solution for `ptw check`; src/diagnose/protocol.rs has the protocol.

use std::os::raw::c_long;
use std::fmt::Debug;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::panic;
pub use std::process::{ExitCode, Termination};
use std::sync::Mutex;

extern "C" {
    fn clock() -> c_long;
}

const STACK_BYTES: usize = 512 << 20;
const NANOSECONDS_PER_TICK: i64 = 1000;
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

fn cpu_time() -> i64 {
    // SAFETY: `clock` takes nothing and only reads the process's own counters.
    unsafe { clock() as i64 * NANOSECONDS_PER_TICK }
}

/// Runs `work` on a stack of its own, which no limit of the system's makes smaller.
pub fn with_a_deep_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES);
    thread.spawn(work).expect("a thread").join().unwrap_or_else(|_| std::process::exit(101))
}

/// A row of whichever integers the solution takes.
pub fn row<T: TryFrom<i32>>(values: &[i32]) -> Vec<T> {
    values.iter().flat_map(|&value| T::try_from(value)).collect()
}

pub fn serve<T: Debug>(call: fn(Vec<Vec<i32>>) -> T) {
    let cases = BufReader::new(File::open("/dev/fd/3").expect("the case channel"));
    let mut replies = File::options().write(true).open("/dev/fd/4").expect("the reply channel");
    let mut reply = |line: String| {
        let line = line.replace('\n', "\x1f") + "\n";
        std::io::stdout().flush().ok();
        replies.write_all(line.as_bytes()).expect("a reader")
    };
    panic::set_hook(Box::new(|panic| *LAST_PANIC.lock().unwrap() = panic.to_string()));
    reply("ready".into());
    for line in cases.lines().map_while(Result::ok) {
        let numbers = |row: &str| row.split(' ').skip(1).flat_map(str::parse).collect();
        let rows = line.split(';').map(numbers).collect();
        let start = cpu_time();
        reply(match panic::catch_unwind(|| call(rows)) {
            Ok(value) => format!("answer {} {:?}", cpu_time() - start, value),
            Err(_) => format!("crash {}", LAST_PANIC.lock().unwrap()),
        });
    }
}
