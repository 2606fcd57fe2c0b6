//! One text that holds every edit behind a switch, since a build for each would be far too slow.
//!
//! A statement is written once for each edit within it, so an edit behaves just as it would alone,
//! and a compiler's complaint about one edit is on a line of its own. Every loop and function
//! counts a step, so that an endless edit soon stops, and after the same work on every run.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::dialect::Dialect;
use super::shape::{BLOCKS, FUNCTIONS, LOOPS};
use super::{Edit, Host, covers};
use crate::syntax::{Language, Node, Source, Splice, Walk};

/// Functions and loops whose body may be an expression.
const HAVE_AN_EXPRESSION: [&str; 5] =
    ["arrow_function", "lambda", "generator_expression", "list_comprehension", "set_comprehension"];

/// A solution with its edits numbered from 1.
pub struct Switched {
    /// The whole file. Its lines are not the user's.
    pub text: String,
    /// The support code that it needs.
    pub prelude: &'static str,
    marker: String,
}

/// What the prelude takes: an edit's number, and at least this many steps for it.
pub fn switch_for(edit: usize, steps: u64) -> u32 {
    edit as u32 | steps.next_power_of_two().ilog2() << 16
}

impl Switched {
    /// None for a language that has no edits.
    pub fn new(source: &Source, edits: &[Edit]) -> Option<Self> {
        let dialect = Dialect::of(source.language())?;
        let mut hosts: BTreeMap<(usize, usize), (&Host, Vec<usize>)> = BTreeMap::new();
        let mut fixed: Vec<Piece> =
            source.nodes().filter_map(|it| body(source, dialect, it)).collect();
        for (edit, number) in edits.iter().zip(1..) {
            for change in &edit.changes {
                let Some(host) = &change.host else {
                    fixed.push(Piece::text(&change.splice));
                    continue;
                };
                let entry = hosts.entry((host.span.start, host.span.end));
                entry.or_insert((host, Vec::new())).1.push(number);
            }
        }
        let mut all = fixed.clone();
        for (host, mut numbers) in hosts.into_values() {
            numbers.dedup();
            all.push(Piece { span: host.span.clone(), part: Part::Choice(host, numbers) });
        }
        let writer = Writer { source, dialect, edits, fixed };
        let text = writer.write(0..source.text().len(), &sorted(all));
        Some(Self { text, prelude: dialect.prelude, marker: format!("{} == ", dialect.switch) })
    }

    /// The number of the edit that a line of the text belongs to.
    pub fn edit_on(&self, line: usize) -> Option<usize> {
        let end: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        let (_, after) = self.text[..end].rsplit_once(&self.marker)?;
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|&number| number > 0)
    }
}

#[derive(Clone)]
struct Piece<'a> {
    span: Range<usize>,
    part: Part<'a>,
}

#[derive(Clone)]
enum Part<'a> {
    /// What goes before a body, and what goes after it.
    Around(String, &'static str),
    Choice(&'a Host, Vec<usize>),
    Text(&'a str),
}

impl<'a> Piece<'a> {
    fn text(splice: &'a Splice) -> Self {
        Self { span: splice.span.clone(), part: Part::Text(&splice.text) }
    }
}

/// Each piece comes before those within it.
fn sorted(mut pieces: Vec<Piece>) -> Vec<Piece> {
    let is_body = |piece: &Piece| matches!(piece.part, Part::Around(..));
    pieces.sort_by_key(|piece| (piece.span.start, Reverse(piece.span.end), !is_body(piece)));
    pieces
}

fn body<'a>(source: &Source, dialect: &Dialect, node: Node) -> Option<Piece<'a>> {
    let owner = node.parent().filter(|owner| owner.field("body") == Some(node));
    if owner.is_some_and(|it| HAVE_AN_EXPRESSION.contains(&it.kind()))
        && !BLOCKS.contains(&node.kind())
    {
        let then = if source.language() == Language::Python { " or" } else { "," };
        let part = Part::Around(format!("({}{then} (", dialect.step), "))");
        // Filling a table of fixed size with a constant would use up the steps for a test.
        let does_work = node.descendants().any(|it| it.kind() == "identifier");
        return does_work.then(|| Piece { span: node.byte_range(), part });
    }
    let counts = owner.is_some_and(|owner| {
        let is_function = FUNCTIONS.contains(&owner.kind()) && BLOCKS.contains(&node.kind());
        let is_compile_time = source.text_of(owner).starts_with("constexpr");
        (is_function && !is_compile_time || LOOPS.contains(&owner.kind())) && !owner.has_error()
    });
    if source.language() != Language::Python {
        let part = Part::Around(format!("{{ {}; ", dialect.step), "\n}");
        return counts.then(|| Piece { span: node.byte_range(), part });
    }
    // Every block starts a line, so that a choice can stand in it.
    let first = (node.kind() == "block").then(|| node.parts().next())??;
    let newline = newline_for(source, first);
    let step = if counts { format!("{}{newline}", dialect.step) } else { String::new() };
    Some(Piece {
        span: first.start_byte()..node.end_byte(),
        part: Part::Around(newline + &step, ""),
    })
}

/// A newline, and the indentation of the Python block that a statement is in.
fn newline_for(source: &Source, statement: Node) -> String {
    let before = |node: Node| {
        &source.text()[node.start_byte() - node.start_position().column..node.start_byte()]
    };
    let Some(block) = statement.ancestors().find(|node| node.kind() == "block") else {
        return "\n".to_owned();
    };
    match (block.parts().next().map(before), block.parent()) {
        (Some(spaces), _) if spaces.trim().is_empty() => format!("\n{spaces}"),
        (_, owner) => format!("\n{} ", owner.map_or("", before)),
    }
}

struct Writer<'a> {
    source: &'a Source,
    dialect: &'static Dialect,
    edits: &'a [Edit],
    /// The pieces that are there whichever edit is on.
    fixed: Vec<Piece<'a>>,
}

impl Writer<'_> {
    fn write(&self, span: Range<usize>, mut pieces: &[Piece]) -> String {
        let (mut text, mut done) = (String::new(), span.start);
        while let Some((piece, rest)) = pieces.split_first() {
            let within;
            (within, pieces) =
                rest.split_at(rest.partition_point(|it| it.span.start < piece.span.end));
            let inside = || self.write(piece.span.clone(), within);
            text += &self.source.text()[done..piece.span.start];
            text += &match &piece.part {
                Part::Around(before, after) => format!("{before}{}{after}", inside()),
                Part::Choice(host, numbers) => self.choice(host, numbers, &inside()),
                Part::Text(new) => (*new).to_owned(),
            };
            done = piece.span.end;
        }
        text + &self.source.text()[done..span.end]
    }

    /// The host as one edit leaves it.
    fn edited(&self, host: &Host, number: usize) -> String {
        let changes = self.edits[number - 1].changes.iter().map(|it| Piece::text(&it.splice));
        let fixed = self.fixed.iter().filter(|it| it.span != host.span).cloned();
        let pieces = fixed.chain(changes).filter(|piece| covers(&host.span, &piece.span));
        self.write(host.span.clone(), &sorted(pieces.collect()))
    }

    fn choice(&self, host: &Host, numbers: &[usize], unedited: &str) -> String {
        let switch = self.dialect.switch;
        let each = |arm: &dyn Fn(String, String) -> String| -> String {
            numbers
                .iter()
                .map(|&it| arm(format!("{switch} == {it}"), self.edited(host, it)))
                .collect()
        };
        if self.source.language() != Language::Python {
            let last = format!("/* {switch} == 0 */");
            return if host.is_statement {
                let arms = each(&|test, code| format!("\nif ({test}) {{ {code}\n}} else"));
                format!("{{{arms}\n{last} {{ {unedited}\n}}}}")
            } else {
                let arms = each(&|test, code| format!("\n{test} ? ({code}\n) :"));
                format!("({arms}\n{last} ({unedited}\n))")
            };
        }
        // Python would be slow to try every arm, so one look in a set comes first.
        let set: Vec<String> = numbers.iter().map(usize::to_string).collect();
        let is_off = format!("{switch} not in {{{}}}", set.join(", "));
        if !host.is_statement {
            let arms = each(&|test, code| format!("\n({code}) if {test} else"));
            return format!("(({unedited}) if {is_off} else{arms} None)");
        }
        let newline = newline_for(self.source, self.source.node_at(host.span.clone()));
        let deeper = format!("{newline} ");
        let arm = |test: String, code: String| {
            format!("{newline}{test}:{deeper}pass{deeper}{}", code.replace(&newline, &deeper))
        };
        let arms = each(&|test, code| arm(format!("elif {test}"), code));
        // A `pass` at each end suits statements that share a line.
        format!("pass{}{arms}{newline}pass", arm(format!("if {is_off}"), unedited.to_owned()))
    }
}
