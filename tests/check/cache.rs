//! What is kept between runs, and the quicker builds, change nothing but the time.

use std::os::unix::fs::PermissionsExt;

use super::*;

/// It prints, returns a wrong answer, and has a name that nothing else has.
const SOLUTIONS: [(&str, &str); 3] = [
    ("a.cpp", "bool stoneGame(vector<int>& zebra) { cout << zebra[0]; return false; }"),
    ("a.java", "boolean stoneGame(int[] zebra) { System.out.print(zebra[0]); return false; }"),
    ("a.py", "def stoneGame(zebra):\n    print(zebra[0])\n    return False\n"),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn reports_are_the_same_with_no_cache_and_a_new_warm_damaged_or_unusable_one() {
    if !support::has_tools(&["g++", "javac", "python3", "grep"]) {
        return;
    }
    let (folder, cache) = (folder_of(&SOLUTIONS), folder_of(&[]));
    let reports = |cache: &Path| {
        let ran = check(&folder, &[".", "--json", "--input", "1,2"]).env("PTW_CACHE_DIR", cache);
        let ran = ran.env("XDG_CACHE_HOME", folder.path()).assert().code(1);
        String::from_utf8(ran.get_output().stdout.clone()).unwrap()
    };
    let plain = reports("".as_ref());
    assert_eq!(plain.matches(r#""output":"1"#).count(), 3, "{plain}");
    assert_eq!(files_under(folder.path()).len(), SOLUTIONS.len());

    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(reports(cache.path()), plain));
        }
    });
    let mut made = files_under(cache.path());
    made.retain(|it| it.extension().is_some_and(|it| it == "gch" || it == "class" || it == "pyc"));
    let times = || Vec::from_iter(made.iter().map(|it| it.metadata().unwrap().modified().unwrap()));
    let first = times();
    assert_eq!((reports(cache.path()), times()), (plain.clone(), first));
    for name in ["common.h.gch", "PtwHarness.class", "harness.pyc"] {
        assert!(made.iter().any(|it| it.ends_with(name)), "{name}");
    }
    let search = Command::new("grep").args(["-r", "zebra"]).arg(cache.path()).status().unwrap();
    assert_eq!(search.code(), Some(1));

    made.iter().for_each(|path| fs::write(path, "damaged").unwrap());
    assert_eq!(reports(cache.path()), plain);
    assert_eq!(reports(&folder.path().join("a.py")), plain);
}

#[test]
fn cpp_has_the_whole_library_with_its_clashes() {
    need!("g++");
    let verdict = |code: &str| {
        let folder = folder_of(&[("a.cpp", code)]);
        report(check(&folder, &["a.cpp", "--json", "--input", "1,2"]))["verdict"].clone()
    };
    assert_eq!(verdict("bool stoneGame(vector<int>& a) { return mt19937(1)() > 0; }"), "passed");
    let clash =
        "int visit[9];\nstruct Solution { bool stoneGame(vector<int>& a) { return !visit[0]; } };";
    assert_eq!(verdict(clash), "build-failed");
}

#[test]
fn javac_says_the_same_by_itself_as_in_its_server() {
    if !support::has_tools(&["java", "javac"]) {
        return;
    }
    let path = std::env::var("PATH").unwrap();
    let java = format!(
        "#!/bin/sh\ncase $* in *PtwCompiler*) exit 1;; esac\nPATH='{path}' exec java \"$@\""
    );
    let folder = folder_of(&[
        ("bin/java", &java),
        ("a.java", "boolean stoneGame(int[] a) { return a.size() > b; }"),
        ("b.java", SOLUTIONS[1].1),
    ]);
    let tools = folder.path().join("bin");
    fs::set_permissions(tools.join("java"), fs::Permissions::from_mode(0o755)).unwrap();
    let [served, plain] = [path.clone(), format!("{}:{path}", tools.display())].map(|path| {
        let command = check(&folder, &["a.java", "b.java", "--json", "--input", "1,2"]);
        String::from_utf8(command.env("PATH", path).output().unwrap().stdout).unwrap()
    });
    assert!(plain.contains("a.java:1: error") && plain.contains(r#""wrong""#), "{plain}");
    assert_eq!(served, plain);
}
