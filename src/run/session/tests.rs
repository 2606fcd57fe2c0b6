//! A program gives the same answers under its repeater as in a process of its own.

use std::sync::Arc;
use std::time::Duration;

use crate::cases::{Random, Shape, Task};
use crate::diagnose::runner::{Obstacle, Response, Runner};
use crate::diagnose::tests::solution::skip;
use crate::game::judge::Judge;
use crate::games::CATALOGUE;
use crate::model::input::Input;
use crate::run::{Allowance, Budget, BuildInputs, Builder, Solution, SourceFile, Workshop};

const TIME: Duration = Duration::from_secs(10);

/// None if the test is skipped for want of a tool.
fn built(extension: &str, code: &str) -> Option<Solution> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine").with_extension(extension);
    std::fs::write(&path, code).unwrap();
    let builder = Builder::new(BuildInputs {
        file: SourceFile::read(&path).unwrap().remove(0),
        entry: None,
        task: Task::new(&CATALOGUE[0], Judge::Cses),
        budget: Budget::new(Allowance { time: TIME, memory: 2 << 30 }, Arc::default()),
        workshop: Workshop::new(),
        has_a_free_core: false,
    });
    match Solution::build(builder) {
        Err(Obstacle::CannotRun(reason)) => {
            skip(&reason);
            None
        }
        built => Some(built.unwrap()),
    }
}

/// The programs print the sum of the row, which is the right answer only to a row of one number.
/// So both the first wrong answer and the later ones are covered.
fn compare(extension: &str, code: &str, keeps_repeating: bool) {
    let Some(mut repeated) = built(extension, code) else { return };
    let mut alone = built(extension, code).unwrap();
    alone.session.program.can_repeat = false;
    let mut random = Random::new(486);
    for size in [1, 1, 2_000, 3, 1] {
        let input = alone.session.task.deal(Shape::Random, size, &mut random);
        let [got, expected] = [&mut repeated, &mut alone].map(|it| {
            match it.answer(&[(&input).into()], TIME).unwrap().remove(0) {
                Response::Answered { text, .. } => text,
                Response::Crashed(said) => said.lines().next().unwrap().to_owned(),
                other => panic!("{other:?}"),
            }
        });
        assert_eq!(got, expected, "{code}");
        assert!(got == input.row().iter().sum::<i64>().to_string() || size == 3, "{got}\n{code}");
    }
    assert_eq!(repeated.session.program.can_repeat, keeps_repeating, "{code}");
}

fn java(body: &str) -> String {
    format!(
        "import java.io.*; import java.util.*;
        public class Main {{
            static long total;
            static long sum(InputStream stream) {{
                try (Scanner in = new Scanner(stream)) {{
                    for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
                }}
                return total;
            }}
            public static void main(String[] args) throws Exception {{ {body} }}
        }}"
    )
}

#[test]
fn java_starts_afresh_with_its_streams_and_its_threads() {
    for body in [
        "try (PrintWriter out = new PrintWriter(System.out)) { out.println(sum(System.in)); }",
        "new Thread(() -> new Thread(() -> System.out.println(sum(System.in))).start()).start();",
        r#"System.setIn(new FileInputStream("row.in")); System.setOut(new PrintStream("row.out"));
           System.out.println(sum(System.in));"#,
        "System.in.mark(9); boolean three = System.in.read() == '3'; System.in.reset();
         System.out.println(sum(System.in) / (three ? 0 : 1));",
    ] {
        compare("java", &java(body), true);
    }
}

#[test]
fn java_that_changes_its_jvm_gets_a_new_one_for_each_test() {
    for body in [
        "System.out.println(sum(System.in)); System.exit(0);",
        "System.out.println(sum(new FileInputStream(FileDescriptor.in)));",
        "sum(System.in); Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(total)));",
        r#"if (System.setProperty("seen", "") == null) System.out.println(sum(System.in));"#,
        "new Timer(true); System.out.println(sum(System.in));",
    ] {
        compare("java", &java(body), false);
    }
}

#[test]
fn python_starts_afresh_and_ends_as_it_would_alone() {
    for ending in [
        "print(total()); sys.stdout.close(); exit()",
        "import threading; threading.Thread(target=lambda: print(total())).start()",
        "import atexit; atexit.register(lambda: print(total()))",
        "os.write(1, b'%d' % total()); os._exit(0)",
        "print(total() if len(words) != 4 else os.abort())",
    ] {
        let code = "import os, sys\nwords = open(0).read().split()\n\
            sys.runs = getattr(sys, 'runs', 0) + 1\ntotal = lambda: sys.runs * sum(map(int, words[1:]))\n";
        compare("py", &format!("{code}{ending}\n"), true);
    }
}

#[test]
fn a_program_that_hangs_at_once_is_waited_for_only_once() {
    let starts = tempfile::NamedTempFile::new().unwrap();
    let code = format!("open({:?}, 'a').write('x')\nwhile True: pass\n", starts.path());
    let Some(mut solution) = built("py", &code) else { return };
    let (input, time) = (Input::Row(vec![1]), Duration::from_secs(1));
    assert_eq!(solution.answer(&[(&input).into()], time), Ok(vec![Response::OutOfTime(time)]));
    assert_eq!(std::fs::read(starts.path()).unwrap(), b"x");
}
