//! Right code does not fail on a machine that differs from the judge's. Each test gives `ptw` a
//! `PATH` with only the tools of such a machine; .ci/languages installs them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support;

/// A folder that is both the `PATH` and the place of the solutions.
struct Machine {
    folder: TempDir,
    /// Options for the shell's `ulimit`.
    limit: Option<&'static str>,
}

/// A path under target/toolchains, or the name of a program on the real `PATH`.
macro_rules! tool {
    ($name:literal) => {
        match find($name) {
            Some(path) => path.display().to_string(),
            None => return support::skip($name),
        }
    };
}

fn find(name: &str) -> Option<PathBuf> {
    let toolchains = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/toolchains");
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    folders.iter().chain([&toolchains]).map(|folder| folder.join(name)).find(|path| path.is_file())
}

impl Machine {
    /// Each tool is a name, and a command that gets its arguments and the real `PATH`.
    fn with(tools: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, command) in tools {
            let (path, real) = (folder.path().join(name), std::env::var("PATH").unwrap());
            fs::write(&path, format!("#!/bin/sh\nPATH='{real}'\n{command} \"$@\"\n")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        Self { folder, limit: None }
    }

    /// Checks a file, given as its name and any flags, and returns all that was said.
    fn check(&self, arguments: &str, code: &str, status: i32) -> String {
        let path = self.folder.path().join(arguments.split(' ').next().unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, code).unwrap();
        let limit = self.limit.map_or(String::new(), |limit| format!("ulimit {limit} && "));
        let ran = std::process::Command::new("/bin/sh")
            .args(["-c", &format!("{limit}exec \"$0\" check --json {arguments}")])
            .arg(env!("CARGO_BIN_EXE_ptw"))
            .current_dir(&self.folder)
            .env("PATH", self.folder.path())
            .output()
            .unwrap();
        let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        assert_eq!(ran.status.code(), Some(status), "{code}\n{said:.2000}");
        said
    }

    fn passes(&self, arguments: &str, code: &str) -> String {
        self.check(arguments, code, 0)
    }

    fn asks_for(&self, needed: &str, arguments: &str, code: &str) {
        let said = self.check(arguments, code, 2);
        assert!(said.contains(needed), "{code}\n{said}");
    }
}

const MATCH: &str = "def stoneGame(a):\n    match a:\n        case [*_]: return True\n";
const MAX_HEAP: &str = "def stoneGame(a):\n    most = max(a)\n    heapify_max(a)\n    \
    heappush_max(a, 0)\n    return heappop_max(a) == most\n";

#[test]
fn python_3_9_is_helped_or_named() {
    let old = format!("exec {}", tool!("old-python/bin/python3"));
    let machine = Machine::with(&[("python3", &old)]);
    machine.passes("a.py", MAX_HEAP);
    machine.asks_for("line 2 needs Python 3.10", "a.py", MATCH);
    machine.asks_for(
        "line 1 needs Python 3.10",
        "a.py",
        "def stoneGame(a): return len(a).bit_count() > 0",
    );
    machine.check("a.py", "def stoneGame(a): return len(a).count() > 0", 1);
    let through_a_generator = "def stoneGameIII(a):\n    @cache\n    def lead(i):\n        \
        return max((sum(a[i:j]) - lead(j) for j in range(i + 1, min(i + 3, len(a)) + 1)), default=0)\n    \
        return ['Tie', 'Alice', 'Bob'][(lead(0) > 0) - (lead(0) < 0)]\n";
    machine.passes("a.py", through_a_generator);
    let newest = format!("exec {}", tool!("newest/bin/python3"));
    Machine::with(&[("python3", &old), ("python3.14", &newest)]).passes("a.py", MATCH);
}

#[test]
fn python_2_passes_on_the_newest_python_or_gets_no_verdict() {
    let machine = Machine::with(&[("python3", &format!("exec {}", tool!("newest/bin/python3")))]);
    machine.passes("a.py", MAX_HEAP);
    machine
        .passes("a.py --input '[1,2] [2,1]'", include_str!("solutions/quirks/python2_habits.py"));
    machine.asks_for("is Python 2", "a.py", "def stoneGame(a): return xrange(010) and True");
    machine.asks_for("is Python 2", "a.py", "def stoneGame(a): return len(xrange(1)) < 'a'");
    machine.check("a.py", "def stoneGame(a): return [a[i] for i in xrange(9)]", 1);
}

#[test]
fn a_stub_is_no_crash() {
    let stub = "echo 'No developer tools were found' >&2; exit 1 #";
    let machine = Machine::with(&["python3", "node", "java", "javac", "g++"].map(|it| (it, stub)));
    for (file, code) in [
        ("a.py", "def stoneGame(a): return True"),
        ("a.js", "var stoneGame = a => true"),
        ("a.java", "boolean stoneGame(int[] a) { return true; }"),
        ("a.cpp", "bool stoneGame(vector<int>& a) { return true; }"),
    ] {
        machine.asks_for("does not work; install", file, code);
    }
    let real = format!("exec {}", tool!("python3"));
    Machine::with(&[("python3", stub), ("python", &real)]).passes("a.py", MAX_HEAP);
}

#[test]
fn clang_with_libcxx_has_the_whole_library_and_asks_for_gcc_by_name() {
    let clang = format!("exec {}", tool!("libcxx/bin/clang"));
    let clang_cpp = format!("exec {} -stdlib=libc++", tool!("libcxx/bin/clang++"));
    let mac = Machine::with(&[("g++", &clang_cpp), ("gcc", &clang)]);
    let modern = "bool stoneGame(vector<int>& a) { span<int> all(a); \
        return ranges::distance(views::iota(size_t(0), all.size())) % popcount(3u) == 0; }";
    assert!(!mac.passes("a.cpp", modern).contains("sanitizers"));
    let nested =
        "bool stoneGame(int *a, int n) { bool even(void) { return n % 2 == 0; } return even(); }";
    let filled = "bool stoneGame(int *a, int n) { int seen[n] = {0}; return !seen[0]; }";
    mac.asks_for("install GCC", "a.c", nested);
    mac.asks_for("install GCC", "a.c", filled);
    mac.check("a.c", "bool stoneGame(int *a, int n) { return 1;\nint f() { return 0; }", 1);
    mac.check("a.c", include_str!("solutions/broken/unused_read.c"), 1);
    let gcc = format!("exec {}", tool!("gcc"));
    Machine::with(&[("gcc", &clang), ("gcc-12", &gcc)]).passes("a.c", nested);
}

#[test]
fn a_compiler_without_sanitizers_is_noted() {
    let gcc = format!(
        "case \"$*\" in *-fsanitize*) echo 'cannot find -lasan' >&2; exit 1;; esac; exec {}",
        tool!("gcc")
    );
    let said = Machine::with(&[("gcc", &gcc)])
        .passes("a.c", "bool stoneGame(int *a, int n) { return 1; }");
    assert!(said.contains("sanitizers are missing"), "{said}");
}

#[test]
fn a_small_stack_is_made_up_for() {
    let tools = [("gcc", tool!("gcc")), ("node", tool!("node"))]
        .map(|(name, it)| (name, format!("exec {it}")));
    let tools = tools.each_ref().map(|(name, command)| (*name, &**command));
    let machine = Machine { limit: Some("-s 2048"), ..Machine::with(&tools) };
    let table_on_the_stack = "#include <stdio.h>\nint main() { volatile long long table[3000][3000]; \
        scanf(\"%*d %lld\", &table[0][0]); printf(\"%lld\\n\", table[0][0]); }";
    machine.passes("a.c --judge cses --input [7]", table_on_the_stack);
    let deep = "function stoneGameVIII(a) { for (let i = 1; i < a.length; i++) a[i] += a[i - 1];\n\
        const lead = (i) => { if (i == a.length - 1) return a[i]; const next = lead(i + 1); \
        return Math.max(next, a[i] - next); }; return lead(1); }";
    machine.asks_for("stack is too small", "a.js", deep);
}

/// Stone Game III by a recursion, in which `best` weighs the moves that `ends` lists.
fn recursive_iii(best: &str) -> String {
    format!(
        "def stoneGameIII(a):\n    @cache\n    def margin(i):\n        \
         ends = range(i + 1, min(i + 3, len(a)) + 1)\n        return {best} if ends else 0\n    \
         return ['Tie', 'Alice', 'Bob'][(margin(0) > 0) - (margin(0) < 0)]\n"
    )
}

#[test]
fn python_3_12_runs_the_largest_tests_or_gives_no_verdict() {
    let machine =
        Machine::with(&[("python3", &format!("exec {}", tool!("fixed-depth/bin/python3")))]);
    let right = recursive_iii("max(sum(a[i:j]) - margin(j) for j in ends)");
    machine.passes("a.py", &right);
    let any = "@cache\ndef winnerSquareGame(n):\n    \
        return any(not winnerSquareGame(n - k * k) for k in range(1, isqrt(n) + 1))";
    machine.passes("a.py --input 15000", any);
    let wrong_when_long = |past| format!("return 'Tie' if len(a) > {past} and margin(0) else [");
    let said = machine.check("a.py", &right.replace("return [", &wrong_when_long(40_000)), 1);
    assert!(said.contains(r#""verdict":"wrong""#), "{said:.500}");

    let through_c = recursive_iii("max(map(lambda j: sum(a[i:j]) - margin(j), ends))");
    machine.asks_for("the largest tests could not be run here", "a.py", &through_c);
    let said = machine.check("a.py", &through_c.replace("return [", &wrong_when_long(150)), 1);
    assert!(said.contains(r#""verdict":"wrong""#), "{said:.500}");
}

#[test]
fn annotations_fail_where_this_python_fails_them() {
    let code = "from ast import List\ndef stoneGame(piles: List[int]): return True";
    for (python, status) in [
        (tool!("old-python/bin/python3"), 1),
        (tool!("fixed-depth/bin/python3"), 1),
        // Python 3.14 does not work an annotation out until something asks for it.
        (tool!("newest/bin/python3"), 0),
    ] {
        let machine = Machine::with(&[("python3", &format!("exec {python}"))]);
        machine.check("a.py", code, status);
        machine.passes("a.py --input 1,2", "def stoneGame(a: list[int] | None): return True");
        machine
            .passes("a.py --input 1,2", "from typing import TypeIs\ndef stoneGame(a): return True");
        machine.asks_for(
            "`functool`",
            "a.py",
            "from functool import cache\ndef stoneGame(a): return True",
        );
    }
}

const OVERRUN: &str = "bool stoneGame(int *a, int n) { volatile int past = a[n]; return 1; }";

#[test]
fn a_machine_that_is_out_of_room_gives_no_verdict() {
    let gcc = format!("exec {}", tool!("gcc"));
    let limited = Machine { limit: Some("-v 4000000"), ..Machine::with(&[("gcc", &gcc)]) };
    limited.asks_for("ulimit -v unlimited", "a.c", OVERRUN);
    for complaint in [
        "solution.c:1:1: fatal error: error writing to /tmp/cc.s: No space left on device",
        "ld: final link failed: No space left on device",
    ] {
        // Only the larger build, with the sanitizers, is too much for the disk.
        let full =
            format!("case \"$*\" in *-fsanitize*) echo '{complaint}' >&2; exit 1;; esac; {gcc}");
        Machine::with(&[("gcc", &full)]).asks_for("temporary folder is full", "a.c", OVERRUN);
    }
    let quoted = "bool stoneGame(int *a, int n) { return 1 } // No space left on device";
    Machine::with(&[("gcc", &gcc)]).check("a.c", quoted, 1);
}

#[test]
fn a_sanitizer_that_spins_before_main_is_given_up_once() {
    let gcc = format!(
        "case \"$*\" in *-fsanitize*) echo >> \"${{0%/*}}/tries\"; \
         printf '#!/bin/sh\\nwhile :; do :; done' > solution; exec chmod +x solution;; esac; exec {}",
        tool!("gcc")
    );
    let mac = Machine::with(&[("gcc", &gcc)]);
    let right = "bool stoneGame(int *a, int n) { return 1; }";
    fs::write(mac.folder.path().join("b.c"), right).unwrap();
    assert_eq!(mac.passes("a.c b.c --jobs 1", right).matches("cannot start here").count(), 2);
    assert_eq!(fs::read(mac.folder.path().join("tries")).unwrap().len(), 1);
}

#[test]
fn gcc_without_constructor_priorities_builds_both_languages() {
    let refusing = |compiler| {
        format!(
            "if grep -qs 'constructor *([0-9]' *.h; then \
             echo 'start.h:1:1: error: constructor priorities are not supported' >&2; exit 1; fi; exec {compiler}"
        )
    };
    let mac = Machine::with(&[("gcc", &refusing(tool!("gcc"))), ("g++", &refusing(tool!("g++")))]);
    assert!(mac.check("a.c", OVERRUN, 1).contains("heap-buffer-overflow"));
    // Its own start-up would be taken for a sanitizer that cannot start, if it came first.
    let exits = "int early = getenv(\"PTW_ONLY_START\") ? (exit(3), 0) : 0;\n\
        bool stoneGame(vector<int>& a) { return true; }";
    assert!(!mac.passes("a.cpp --input 1,2", exits).contains("sanitizers"));
}

#[test]
fn java_has_previews_on_and_a_newer_jdk_is_named() {
    let jdk = |javac, java| {
        Machine::with(&[("javac", &format!("exec {javac}")), ("java", &format!("exec {java}"))])
    };
    let newest = jdk(tool!("newest/bin/javac"), tool!("newest/bin/java"));
    let preview =
        "class Solution { boolean stoneGame(int[] a) { return a.length instanceof short; } }";
    newest.passes("a.java", preview);
    let compact = "void main() { IO.readln(); IO.println(IO.readln().trim()); }";
    newest.passes("a.java --judge cses --input [7]", compact);

    // The newest compiler, held to Java 17.
    let old = jdk(tool!("newest/bin/javac") + " --release 17", "echo 'version \"17\"'".into());
    old.asks_for("JDK 25", "a.java --judge cses", compact);
    old.asks_for(
        "JDK 21",
        "a.java",
        "boolean stoneGame(int[] a) { return List.of(true).getFirst(); }",
    );
    old.asks_for("JDK 21", "a.java", "boolean stoneGame(int[] a) { int _ = 0; return true; }");
}

#[test]
fn the_newest_node_takes_an_enum_and_loads_leetcodes_queues() {
    let machine = Machine::with(&[("node", &format!("exec {}", tool!("newest/bin/node")))]);
    let turns = "const enum Turn { Alice, Bob = Alice + 2, Nobody }\n\
        function stoneGame(a: number[]): boolean { return Turn.Nobody === 3 && Turn.Alice === 0; }";
    machine.passes("a.ts", turns);
    let spaced = "namespace N { export const yes = true; }\nfunction stoneGame(a: number[]) { return N.yes; }";
    machine.asks_for("install tsc", "a.ts", spaced);

    let queue = "var stoneGame = (a) => new MaxPriorityQueue().isEmpty();";
    machine.asks_for("@datastructures-js/priority-queue", "a.js", queue);
    let package = machine.folder.path().join("node_modules/@datastructures-js/priority-queue");
    fs::create_dir_all(&package).unwrap();
    fs::write(
        package.join("index.js"),
        "exports.MaxPriorityQueue = class { isEmpty = () => true };",
    )
    .unwrap();
    machine.passes("a.js", queue);
}

#[test]
fn a_precompiled_header_that_the_compiler_refuses_is_done_without() {
    let refusing = format!(
        "case \"$*\" in *-std=gnu++17*) exit 1;; *ptw-builds*) \
         echo 'fatal error: a file has been modified since the precompiled header was built' >&2; \
         exit 1;; esac; exec {}",
        tool!("g++")
    );
    let machine = Machine::with(&[("g++", &refusing)]);
    machine.passes("a.cpp --input 1,2", "bool stoneGame(vector<int>& a) { return true; }");
}
