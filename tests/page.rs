//! `ptw explain --html`: the file, its size, and the page in a real browser.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use predict_the_winner::unstable::CATALOGUE;
use predict_the_winner::unstable::Contest;
use predict_the_winner::unstable::Input;
use predict_the_winner::unstable::QUIETLY;
use predict_the_winner::unstable::Takes;

use crate::support::{ptw, skip};

fn explain_to(path: &Path) -> snapbox::cmd::Command {
    ptw(["explain", "1", "5", "2", "--html"]).arg(path)
}

fn chromium() -> Option<PathBuf> {
    let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| {
        let path = env::var_os("PATH")?;
        let places = |name| env::split_paths(&path).map(move |folder| folder.join(name));
        names.into_iter().flat_map(places).find(|place| place.is_file())
    })
}

#[test]
fn the_page_works_in_chromium() {
    let node = || {
        let mut node = Command::new("node");
        node.current_dir(env!("CARGO_MANIFEST_DIR"));
        node
    };
    let Some(chromium) = chromium() else { return skip("Chromium") };
    match node().args(["-e", "require.resolve('playwright-core')"]).output() {
        Err(_) => return skip("Node"),
        Ok(probe) if !probe.status.success() => return skip("playwright-core (run `npm ci`)"),
        Ok(_) => {}
    }
    let mut suite = node();
    suite.arg("tests/browser/page.test.js");
    let run =
        suite.env("PTW", env!("CARGO_BIN_EXE_ptw")).env("CHROMIUM", chromium).output().unwrap();
    let [report, errors] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(run.status.success(), "{report}{errors}");
}

#[test]
fn a_row_of_30_is_under_320_kb_whatever_its_values() {
    // Multiples of an odd constant spread over all 64 bits, and so compress badly.
    let row = |from: i64, signs: bool| {
        let value = |k: i64| (k * k * k).wrapping_mul(0x2545_f491_4f6c_dd1d);
        let values = (from..from + 30).map(|k| if signs { value(k) } else { value(k) & i64::MAX });
        format!("{:?}", values.collect::<Vec<_>>())
    };
    for game in CATALOGUE {
        let signs = game.contest != Contest::Solo;
        let input = match game.info.signature.takes {
            Takes::Row => vec![row(1, signs)],
            Takes::Pair => vec![row(1, signs), row(31, signs)],
            Takes::Number => vec!["30".into()],
        };
        let heavy =
            game.mistakes().iter().filter(|m| ["greedy", "recurrence"].contains(&m.kind.name()));
        for mistake in
            heavy.map(|mistake| vec!["--mistake", mistake.kind.name()]).chain([Vec::new()])
        {
            let command = ptw(["explain", "--html", "-", "--game", game.info.slug]);
            let run = command.args(&mistake).args(&input).assert().success();
            let size = run.get_output().stdout.len();
            assert!((10_000..320_000).contains(&size), "{game:?} {mistake:?}: {size} bytes");
        }
    }
}

#[test]
fn the_exported_game_keeps_its_budget_and_agrees_with_the_fast_solver() {
    let row = vec![3, 9, 1, 12, 7, 7, 2, 5];
    for (game, budget) in CATALOGUE.iter().flat_map(|game| [0, 10, 5_000].map(|b| (game, b))) {
        let input = match game.info.signature.takes {
            Takes::Row => Input::Row(row.clone()),
            Takes::Pair => Input::Pair(row.clone(), row.iter().rev().copied().collect()),
            Takes::Number => Input::Number(40),
        };
        let start = game.open(input, QUIETLY).unwrap();
        let graph = predict_the_winner::unstable::Graph::of(start.as_ref(), budget).unwrap();
        assert!(graph.nodes.iter().map(|node| node.edges.len()).sum::<usize>() <= budget);
        assert_eq!(graph.opening == 0, budget == 5_000, "{game:?}");

        let mut at = start.fork();
        start.line().unwrap().take(graph.opening).for_each(|chosen| _ = at.play(chosen));
        let (mut waiting, mut seen) = (vec![(graph.start, at)], HashSet::new());
        while let Some((node, at)) = waiting.pop() {
            assert!(at.moves().eq(graph.nodes[node].edges.iter().map(|edge| edge.chosen)));
            for edge in &graph.nodes[node].edges {
                assert_eq!(edge.value, at.move_value(edge.chosen).unwrap(), "{game:?}");
                let mut next = at.fork();
                next.play(edge.chosen);
                waiting.extend(seen.insert(edge.to).then_some((edge.to, next)));
            }
        }
    }
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.html");
    fs::write(&path, "mine").unwrap();
    let refusal = "error: [..]notes.html already exists; add --force to replace it\n";
    explain_to(&path).assert().code(2).stderr_eq(refusal);
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");

    explain_to(&path).arg("--force").assert().success().stdout_eq("");
    assert!(fs::read_to_string(&path).unwrap().starts_with("<!doctype html>"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_refusal_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let too_long = ptw(["explain", "--html"]).arg(folder.path().join("a.html")).args(["1"; 101]);
    too_long.assert().code(2).stderr_eq("error: a page holds up to 5,050 cells [..]\n");
    let stones = ptw(["explain", "--game", "2029", "--html"]).arg(folder.path().join("a.html"));
    stones.args(["1"; 1001]).assert().code(2).stderr_eq("error: a page holds up to 1,000 [..]\n");
    let nowhere = explain_to(&folder.path().join("missing/a.html"));
    nowhere.assert().code(2).stderr_eq("error: cannot write [..]a.html: [..]\n");
    let a_folder = explain_to(folder.path()).arg("--force");
    a_folder.assert().code(2).stderr_eq("error: [..] is not an ordinary file; [..]\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    fs::write(&path, "mine").unwrap();
    // The limit on file size stands in for a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 8; exec "$0" explain 1 5 2 --force --html "$1""#;
    let shell = snapbox::cmd::Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_ptw")]);
    shell.arg(&path).assert().code(2).stderr_eq("error: cannot write [..]\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
