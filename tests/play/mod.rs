//! `ptw play`. `SNAPSHOTS=overwrite` rewrites the snapshots.

mod opponent;
#[cfg(target_os = "linux")]
mod terminal;

use std::path::Path;

use crate::support::{json_lines, ptw};
use serde_json::json;
use snapbox::Data;
use snapbox::cmd::Command;

/// A game in which the user types `lines`, which are separated by commas.
fn play(arguments: &str, lines: &str) -> Command {
    ptw(["play"]).args(arguments.split_whitespace()).stdin(lines.replace(',', "\n"))
}

fn transcript(command: Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn the_text_is_as_recorded() {
    let long_row: String = (0..44).map(|k| format!("{} ", k * k * 37 % 97)).collect();
    for (name, arguments, lines) in [
        ("second-thoughts", "1 5 233 7", "undo,x,hint,r,undo,LEFT,l"),
        ("loss", "1 5 233 7", "r,l"),
        ("tie-as-second", "--second 4 4", "l"),
        ("no-move", "--second 4", ""),
        ("dealt", "--seed 7", "quit"),
        ("long", &long_row, &"r,".repeat(22)),
        ("win-or-lose", "--game 1510 18", "2,hint,16,1"),
        ("solo", "--game 1563 6 2 3 5", "2,hint 2 r,2 l,1"),
        ("any-stone", "--game 1686 [2,4,3] [1,6,7]", "hint,0,0,2"),
    ] {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/play/snapshots/{name}.txt"));
        let run = play(arguments, lines).assert().success();
        run.stderr_eq("").stdout_eq(Data::read_from(&path, None).raw());
    }
}

#[test]
fn json_is_one_line_that_leaves_out_undone_moves() {
    let line = [(1, "left", 1), (2, "left", 5), (1, "right", 2)]
        .map(|(player, end, gain)| json!({"player": player, "move": end, "gain": gain}));
    let end = json!({"game": "predict-the-winner", "winner": 2, "scores": [3, 5], "line": line});
    assert_eq!(json_lines(play("--json 1 5 2", "r,undo,l,r")), [end]);
}

#[test]
fn a_game_for_the_win_alone_names_its_winner() {
    for (arguments, lines, winner) in [("1510 4", "4", 1), ("1510 2", "1", 2), ("2029 2 1", "0", 1)]
    {
        let end = json_lines(play(&format!("--json --game {arguments}"), lines)).remove(0);
        assert_eq!((&end["winner"], &end["scores"]), (&json!(winner), &json!([0, 0])));
        let text = transcript(play(&format!("--game {arguments}"), &format!("hint,{lines}")));
        assert!(!text.contains("margin") && !text.contains(" by "), "{text}");
    }
}

#[test]
fn leaving_early_is_no_error_and_no_result() {
    for lines in ["", "l", "l,quit,l"] {
        let run = play("--json 1 5 2", lines).assert().success().stdout_eq("");
        run.stderr_eq("...\nThe game was left unfinished.\n");
    }
}

#[test]
fn stray_bytes_ask_again_and_never_reach_the_terminal() {
    let typed = b"\xef\xbb\xbfl\r\n\x1b[2J\xff\r\nl\r\n".to_vec();
    let text = transcript(ptw(["play", "1", "5", "2"]).stdin(typed));
    assert!(text.contains("is not a move here") && text.contains("The game ends 3 to 5"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn what_cannot_be_played_is_refused() {
    for (arguments, lines, error) in [
        ("-", "1 5 2", "error: standard input is used for the moves; [..]\n"),
        ("--game 1563 --second", "", "error: Stone Game V has only one player; [..]\n"),
        ("1 5 2", &"l".repeat(5000), "error: standard input has a line of over 4096 bytes; [..]\n"),
    ] {
        play(arguments, lines).assert().code(2).stderr_eq(error);
    }
}

#[test]
fn a_row_of_a_million_shows_only_its_ends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("row.txt");
    std::fs::write(&path, (0..1_000_000).map(|k| format!("{k} ")).collect::<String>()).unwrap();
    let text = transcript(play("", "hint,l,undo,r").arg(&path));
    assert!(text.contains("0  1  2  3  4  … 999,990 more …  999995  999996"), "{text}");
    assert!(text.lines().count() < 40 && text.lines().all(|line| line.chars().count() <= 80));
}
