//! `ptw generate`.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use clap::ValueEnum;
use predict_the_winner::unstable::CATALOGUE;
use predict_the_winner::unstable::Input;
use predict_the_winner::unstable::Judge;
use predict_the_winner::unstable::Takes;
use predict_the_winner::unstable::{Shape, Task};
use snapbox::str;

use crate::support;

fn generate(arguments: &str) -> snapbox::cmd::Command {
    support::ptw(["generate"]).args(arguments.split_whitespace())
}

fn printed(arguments: &str) -> String {
    String::from_utf8(generate(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

fn inputs(task: &Task, text: &str) -> Vec<Input> {
    let row = |line: &str| serde_json::from_str(line).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let input = |lines: &[&str]| match task.takes() {
        Takes::Row => Input::Row(row(lines[0])),
        Takes::Pair => Input::Pair(row(lines[0]), row(lines[1])),
        Takes::Number => Input::Number(lines[0].parse().unwrap()),
    };
    lines.chunks(task.game.unwrap().info.signature.arguments.len()).map(input).collect()
}

/// People keep seeds in their scripts. These rows must never change.
#[test]
fn a_shape_a_length_and_a_seed_give_the_same_row_in_every_release() {
    let mut rows = String::new();
    for shape in Shape::value_variants() {
        let shape = shape.to_possible_value().unwrap().get_name().to_owned();
        rows +=
            &format!("{shape} {}", printed(&format!("--game 1406 --shape {shape} -n 7 --seed 1")));
    }
    for arguments in ["", "--judge cses -n 3 --count 2", "--game 877", "--game 1686", "--game 1510"]
    {
        rows += &printed(arguments);
    }
    snapbox::assert_data_eq!(
        rows,
        str![[r#"
random [-482,782,-79,-930,63,166,839]
small [-3,4,0,-5,0,1,5]
equal [-775,-775,-775,-775,-775,-775,-775]
zeros [0,0,0,0,0,0,0]
min [-1000,-1000,-1000,-1000,-1000,-1000,-1000]
max [1000,1000,1000,1000,1000,1000,1000]
extremes [-1000,1000,-1000,-1000,1000,1000,1000]
sorted [-926,-460,-297,-133,295,595,977]
reversed [789,683,275,-133,-277,-548,-738]
valley [630,446,-270,-983,-234,292,960]
peak [-871,-55,230,518,266,-209,-541]
zigzag [-828,928,-693,357,-646,722,-387]
spikes [50,-1,0,1,21,23,1]
steep [3,7,31,62,250,500,1000]
[6287362,516406,1352894,2551826,5884858,5821797,9052939,692708,7572468,1238248]
3
257472397 -896718617 -729421224
3
164359416 810587663 -861458413
[315,26,68,128,295,292,453,35,379,62]
[63,6,14,26,59,59,91,7,76,13]
[90,17,79,41,49,78,51,45,70,99]
62874

"#]]
    );
}

#[test]
fn every_game_gets_valid_inputs_that_differ_by_seed() {
    for game in CATALOGUE {
        let task = Task::new(game, Judge::Leetcode);
        let with_seed =
            |seed| printed(&format!("--game {} --count 20 --seed {seed}", game.info.number));
        let dealt = inputs(&task, &with_seed(2));
        assert!(
            dealt.len() == 20 && dealt.iter().all(|input| task.limits.allow(input)),
            "{game:?}"
        );
        assert_ne!(with_seed(2), with_seed(3));
    }
}

#[test]
fn every_mistake_of_every_game_can_be_defeated() {
    for game in CATALOGUE {
        let task = Task::new(game, Judge::Leetcode);
        for mistake in game.mistakes().iter().filter(|mistake| mistake.kind.name() != "overflow") {
            let text = printed(&format!(
                "--game {} --defeats {} --count 3",
                game.info.number,
                mistake.kind.name()
            ));
            let shows = |input: &Input| {
                let mut forms = mistake.forms.iter();
                forms.len() == 0 || forms.any(|form| task.defeats(form, input))
            };
            let rows = inputs(&task, &text);
            assert_eq!(rows.len(), 3);
            assert!(
                rows.iter().all(|row| task.limits.allow(row) && shows(row)),
                "{}: {text}",
                mistake.kind.name()
            );
        }
    }
}

#[test]
fn a_defeating_row_can_have_any_length() {
    let task = Task::new(&CATALOGUE[0], Judge::Leetcode);
    for (name, length) in [("greedy", 15), ("tie", 20), ("parity", 9), ("greedy", 300)] {
        let row = &inputs(&task, &printed(&format!("--defeats {name} --length {length}")))[0];
        assert!(
            row.size() == length
                && task.defeats(&task.game.unwrap().flaw(name).unwrap().mistake.forms[0], row)
        );
    }
}

#[test]
fn files_hold_the_same_inputs_with_the_judges_answers() {
    for (flags, judge) in
        [("--judge usaco", "usaco"), ("--game 1686", "leetcode"), ("--game 1510", "leetcode")]
    {
        let folder = tempfile::tempdir().unwrap();
        let tests = folder.path().join("new/tests");
        generate(&format!("{flags} --count 2 --out")).arg(&tests).assert().success().stdout_eq("");
        let read = |name: &str| fs::read_to_string(tests.join(name)).unwrap();
        assert_eq!(read("1.in") + &read("2.in"), printed(&format!("{flags} --count 2")));
        let game = flags.strip_prefix("--game ").unwrap_or("486");
        let solve = support::ptw(["solve", "--judge", judge, "--game", game]);
        solve.arg(tests.join("2.in")).assert().success().stdout_eq(read("2.out"));
    }
}

#[test]
fn the_suite_reaches_the_judges_limit() {
    let lines = printed("--judge atcoder --suite");
    assert!(lines.lines().step_by(2).any(|count| count == "3000") && lines.lines().count() > 100);
}

#[test]
fn no_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("2.out"), "mine").unwrap();
    generate("--count 3 --out").arg(folder.path()).assert().code(2);
    assert_eq!(fs::read_to_string(folder.path().join("2.out")).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
mod unfinished_files {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::Path;
    use std::process::ExitStatus;

    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Sends a signal while a file is half written. It starts with this `action` for the signal.
    #[allow(unsafe_code)]
    fn interrupt(signal: Signal, action: libc::sighandler_t) -> (ExitStatus, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let mut ptw = Command::new(env!("CARGO_BIN_EXE_ptw"));
        ptw.args(["generate", "--length", "5e6", "--out"]).arg(folder.path());
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe {
            ptw.pre_exec(move || {
                libc::signal(signal.as_raw(), action);
                Ok(())
            });
        }
        let mut ptw = ptw.stderr(Stdio::null()).spawn().unwrap();
        let id = Pid::from_child(&ptw);
        // It runs only in short steps, so that a busy machine cannot make the test miss the file.
        loop {
            kill_process(id, Signal::STOP).unwrap();
            assert!(waitpid(Some(id), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
            if !names_in(folder.path()).is_empty() {
                break;
            }
            kill_process(id, Signal::CONT).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        kill_process(id, signal).unwrap();
        kill_process(id, Signal::CONT).unwrap();
        (ptw.wait().unwrap(), names_in(folder.path()))
    }

    #[test]
    fn a_signal_leaves_none() {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            let (status, names) = interrupt(signal, libc::SIG_DFL);
            assert_eq!((status.signal(), names), (Some(signal.as_raw()), vec![]));
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let (status, names) = interrupt(Signal::HUP, libc::SIG_IGN);
        assert!(status.success() && names == ["1.in", "1.out"], "{status}: {names:?}");
    }

    #[test]
    fn a_write_that_finds_no_room_leaves_none() {
        for command in ["generate --out .", "explain 1 5 2 --html a.html", "start a.py"] {
            let folder = tempfile::tempdir().unwrap();
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("ulimit -f 0; exec \"$0\" {command}")]);
            let ran = shell.arg(env!("CARGO_BIN_EXE_ptw")).current_dir(&folder).output().unwrap();
            assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write"), "{ran:?}");
            assert_eq!((ran.status.code(), names_in(folder.path())), (Some(2), vec![]));
        }
    }
}

#[test]
fn a_row_too_long_for_any_memory_is_streamed_until_the_reader_leaves() {
    let mut ptw = Command::new(env!("CARGO_BIN_EXE_ptw"));
    ptw.args(["generate", "--length", "1e14", "--shape", "valley"]);
    let mut ptw = ptw.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut start = vec![0; 1 << 20];
    ptw.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert!(start.starts_with(b"[10000000,") && ptw.wait().unwrap().success());
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("--judge cses --length 5001", "only up to n = 5,000"),
        ("--judge usaco --length 1", "at least 2"),
        ("--game 877 --length 5", "must be even"),
        ("--game 877 --judge cses", "does not have"),
        ("--length 0", "from 1"),
        ("--count 1e99", "from 1"),
        ("--defeats luck", "it has greedy, no-memo"),
        ("--defeats overflow", "within leetcode's limits"),
        ("--defeats greedy --length 2", "found no input at n = 2"),
        ("--defeats greedy --length 1e15 --count 9999", "goes up to"),
        ("--length 1e12 --out never-made", "--out takes inputs of up to"),
    ] {
        let ran = generate(arguments).assert().code(2).stdout_eq("");
        let error = String::from_utf8_lossy(&ran.get_output().stderr).into_owned();
        assert!(error.contains(reason), "{arguments}: {error}");
    }
}

#[test]
fn gfg_has_a_count_of_cases_that_solve_reads_back() {
    let text = printed("--judge gfg --shape max -n 3 --count 2");
    assert_eq!(text, "2\n3\n1000000 1000000 1000000\n3\n1000000 1000000 1000000\n");
    let solve =
        |text: &str| support::ptw(["solve", "--judge", "gfg"]).stdin(text).assert().success();
    solve(&text).stdout_eq("2000000\n2000000\n");
    let suite = printed("--judge gfg --suite");
    let answers = String::from_utf8(solve(&suite).get_output().stdout.clone()).unwrap();
    assert_eq!(suite.lines().next().unwrap(), answers.lines().count().to_string());
}
