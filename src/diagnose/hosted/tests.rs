//! Checks of code that never ends, in a pretended browser with a clock of its own.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use serde_json::{Value, json};

use super::check_hosted;
use crate::syntax::instrument::MARKER;

/// A third of what Pyodide prints on an idle Zen 1.
const MARKS_A_MILLISECOND: f64 = 20.0;

thread_local! {
    static PROGRAMS: RefCell<HashMap<u64, Value>> = RefCell::default();
    /// How often a copy with edits has run out of time.
    static LATE_EDITS: Cell<usize> = const { Cell::new(0) };
}

/// Every call is late, but for that of an instrumented copy with time to print all its marks.
fn slow_browser(order: &str) -> String {
    let order: Value = serde_json::from_str(order).unwrap();
    let Some(id) = order["id"].as_u64() else { return "[]".into() };
    let (reply, printed) = match order["order"].as_str().unwrap() {
        "start" => {
            PROGRAMS.with_borrow_mut(|all| all.insert(id, order["program"].clone()));
            ("ready", String::new())
        }
        "answer" => PROGRAMS.with_borrow(|all| call(&all[&id], &order)),
        _ => return "[]".into(),
    };
    json!([{ "reply": reply, "printed": printed }]).to_string()
}

fn call(program: &Value, order: &Value) -> (&'static str, String) {
    let text = program["text"].as_str().unwrap();
    let Some((_, call)) = text.split_once("while ").and_then(|it| it.1.split_once("ptw_see("))
    else {
        LATE_EDITS.set(LATE_EDITS.get() + usize::from(text.contains("ptw_step")));
        return ("late", String::new());
    };
    let mark = format!("{MARKER}{} true\n", call.split(',').next().unwrap());
    let budget = order["cases"][0][1].as_u64().unwrap() as usize;
    let in_time = (order["milliseconds"].as_f64().unwrap() * MARKS_A_MILLISECOND) as usize;
    let reply = if in_time < budget { "late" } else { "out-of-steps" };
    (reply, mark.repeat(in_time.min(budget)))
}

fn report_on(code: &str) -> Value {
    let request = json!({ "game": 486, "language": "python", "code": code }).to_string();
    let result: Value = serde_json::from_str(&check_hosted(&request, slow_browser)).unwrap();
    result["solutions"][0]["report"].clone()
}

#[test]
fn a_slow_browser_still_finds_the_line_of_an_endless_loop() {
    let report = report_on("def predictTheWinner(nums):\n    while len(nums) > 0:\n        pass\n");
    assert_eq!((&report["verdict"], &report["where"][0]["line"]), (&json!("slow"), &json!(2)));
}

#[test]
fn a_hang_that_no_count_of_steps_can_stop_is_not_waited_for_again_and_again() {
    let report = report_on("def predictTheWinner(nums):\n    return sum(range(10**12)) > 0\n");
    assert_eq!((&report["verdict"], &report["where"]), (&json!("slow"), &json!([])));
    // Once to rule out a busy machine, once to build the copy with edits, and once to learn that it hangs.
    assert_eq!(LATE_EDITS.get(), 3);
}
