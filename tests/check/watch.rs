//! `--watch`.

use std::io::{BufRead, BufReader};

use super::*;

#[test]
fn each_save_is_checked_and_a_run_that_is_out_of_date_is_dropped() {
    need!("python3");
    let folder = folder_of(&[("a.py", "def stoneGame(piles):\n    return False\n")]);
    let (file, started) = (folder.path().join("a.py"), folder.path().join("started"));
    let mut ptw = running(&folder, &["a.py", "--watch", "--json", "--time-limit", "5000"]);
    let mut ptw = ptw.env("STARTED", &started).stderr(std::process::Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(ptw.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };
    let first = verdict();

    fs::write(
        &file,
        "def stoneGame(piles):\n    open(os.environ['STARTED'], 'w')\n    time.sleep(60)\n",
    )
    .unwrap();
    eventually("the second version runs", || started.exists());
    // As an editor does that never writes to the file itself.
    fs::write(folder.path().join(".new"), RIGHT).unwrap();
    fs::rename(folder.path().join(".new"), &file).unwrap();
    let second = verdict();

    signal(&ptw, "INT");
    assert_eq!(ptw.wait().unwrap().code(), Some(130));
    assert_eq!([first, second], ["wrong", "passed"]);
}
