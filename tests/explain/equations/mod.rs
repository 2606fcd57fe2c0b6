//! Every equation that a lesson prints is true, in the views and in the terminal.

mod evaluate;
mod find;

use predict_the_winner::unstable::{AnyGame, CATALOGUE, Input, QUIETLY};
use serde_json::{Value as Json, json};

use self::evaluate::{Names, Value, evaluate, tokens};
use crate::explain::views::{
    addresses, ask, example, exhibit, inputs, items, mistake, string, typed,
};

/// Reads what is shown for one request.
struct Reader {
    request: String,
    /// The names of the wrong method, and of the right one.
    names: [Names; 2],
    /// The texts so far, as tokens between spaces.
    read: String,
    equations: usize,
}

const WRONG: usize = 0;
const RIGHT: usize = 1;

impl Reader {
    fn new(game: &AnyGame, input: &Input, flags: &str) -> Self {
        let number = |&value: &i64| Value::Number(value.into());
        let row = input.row().iter().map(|&value| value.into()).collect();
        let mut names = Names { row, ..Names::default() };
        let arguments = game.info.signature.arguments.iter().zip([input.row(), input.second_row()]);
        for (name, row) in arguments.chain([(&"stones", input.row())]) {
            names.values.insert((*name).into(), Value::List(row.iter().map(number).collect()));
            let entry = |(index, value)| (format!("{name}[{index}]"), number(value));
            names.values.extend(row.iter().enumerate().map(entry));
        }
        let suffix = |i| (format!("suffix[{i}]"), Value::Number(names.row[i..].iter().sum()));
        names.values.extend((0..names.row.len()).map(suffix).collect::<Vec<_>>());
        names.values.insert("n".into(), Value::Number(input.size().into()));
        let scores = game.solve(input, QUIETLY).unwrap().scores.into_iter().flatten();
        let players = game.info.players.map(String::from);
        names.values.extend(players.into_iter().zip(scores.map(Value::Number)));
        let request = format!("--game {} {flags} {}", game.info.number, typed(input));
        Self { request, names: [names.clone(), names], read: String::new(), equations: 0 }
    }

    fn learn(&mut self, side: usize, cells: &Json) {
        for cell in items(cells).filter(|cell| !cell["value"].is_null()) {
            let (name, shown) = (string(&cell["name"]), string(&cell["value"]));
            let value = evaluate(&tokens(shown), &Names::default()).unwrap();
            // The terminal says this beside a choice.
            self.read += &spaced(&format!("reads {name} = {shown}"));
            self.names[side].values.insert(name.into(), value);
        }
    }

    fn text(&mut self, side: usize, text: &str) {
        let side = if text.starts_with("wrong: ") { WRONG } else { side };
        let judged = find::judge(text, &mut self.names[side]);
        self.equations += judged.unwrap_or_else(|fault| panic!("{}: {fault}", self.request));
        self.read += &spaced(text);
    }

    /// Every string in a view, so that no new field goes unread.
    fn view(&mut self, side: usize, view: &Json) {
        match view {
            Json::String(text) => self.text(side, text),
            Json::Array(all) => all.iter().for_each(|item| self.view(side, item)),
            Json::Object(_) if view["headings"] == json!(["Wrong method", "Correct method"]) => {
                for row in items(&view["rows"]) {
                    [WRONG, RIGHT].into_iter().for_each(|side| self.view(side, &row[side]));
                }
            }
            Json::Object(members) => {
                // A lesson's cells and choices come in parts, which the page joins.
                if members.contains_key("working") {
                    let parts = ["name", "working", "value"].map(|key| view[key].as_str());
                    let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
                    self.text(side, &parts.collect::<Vec<_>>().join(" = "));
                }
                for (key, member) in members {
                    self.view(if key == "wrong" { WRONG } else { side }, member);
                }
            }
            _ => {}
        }
    }

    /// The terminal breaks lines, so a piece of a text that has been read needs no second reading.
    fn terminal(&mut self) {
        for piece in crate::explain::text(&self.request).lines().flat_map(|line| line.split("  ")) {
            let words = spaced(piece);
            if piece.split(' ').any(|word| word == "=") && !self.read.contains(&words) {
                assert!(piece.contains(" = "), "{}: cannot read {piece:?}", self.request);
                self.text(RIGHT, piece);
            }
        }
    }
}

fn spaced(text: &str) -> String {
    format!(" {} ", tokens(text).join(" "))
}

/// The title, which may be too long for one line.
fn title(game: &AnyGame, input: &Input) -> String {
    let answer = ask(json!({ "ask": "answer", "game": game.info.number, "row": typed(input) }));
    format!("{}: {}", game.info.title, string(&answer["input"]))
}

#[test]
fn in_every_lesson() {
    for game in CATALOGUE {
        let formulations = game.formulations.iter().map(|each| Some(each.name()));
        for formulation in formulations.chain([None]) {
            let mut flags = formulation.map_or_else(String::new, |name| format!("--as {name}"));
            let mut equations = 0;
            for input in inputs(game) {
                let (number, row) = (game.info.number, typed(&input));
                let view = ask(
                    json!({ "ask": "lesson", "game": number, "row": row, "formulation": formulation }),
                );
                if items(&view["followUps"]).count() > 0 && !flags.contains("--follow-ups") {
                    flags += " --follow-ups";
                }
                let mut reader = Reader::new(game, &input, &flags);
                reader.learn(RIGHT, &view["grid"]["cells"]);
                reader.text(RIGHT, &title(game, &input));
                reader.view(RIGHT, &view);
                reader.terminal();
                equations += reader.equations;
            }
            assert!(equations > 50, "{game:?} {flags}: only {equations}");
        }
    }
}

#[test]
fn in_every_form_of_every_mistake() {
    for game in CATALOGUE {
        for address in addresses(game) {
            for input in inputs(game).into_iter().chain([example(game, &address)]) {
                let view = mistake(game, &address, &typed(&input));
                let mut reader = Reader::new(game, &input, &format!("--mistake {address}"));
                let tables = exhibit(&view, "tables");
                if let Some(tables) = tables {
                    reader.learn(WRONG, &tables["wrong"]);
                    reader.learn(RIGHT, &tables["right"]);
                }
                reader.view(RIGHT, &view);
                assert!(tables.is_none() || reader.equations > 0, "{}", reader.request);
                reader.text(RIGHT, &title(game, &input));
                reader.terminal();
            }
        }
    }
}
