//! One text that holds every edit behind a switch, since a build for each would be far too slow.
//!
//! A statement is written once for each edit within it, so an edit behaves just as it would alone,
//! and a compiler's complaint about one edit is on a line of its own. Every loop and function
//! counts a step, so that an endless edit soon stops, and after the same work on every run.
//!
//! The runtime's hook takes the number of [`switch_for`]. After each input it gives a [`RunTally`]:
//! the steps, and then `/` before each number that it noted. A value is noted without its sign. A
//! test is noted as −1 − 2 × its place, less 1 if it was true.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::edit::{Branch, Edit, EditHost};
use super::results::results;
use crate::syntax::grammar::{SwitchChoice, SwitchSpelling};
use crate::syntax::source::Source;
use crate::syntax::splice::{Splice, Wrap, covers};
use crate::syntax::tree::{Node, Role, Tag};

/// How many edits can be on at once.
pub const MOST_ON: usize = 3;
/// How many edits a switch can name.
pub const MOST_EDITS: usize = (1 << 12) - 1;

/// A solution with its edits numbered from 1.
pub struct Switched {
    /// The whole file. Its lines are not the user's.
    pub text: String,
    /// The support code that it needs.
    pub prelude: &'static str,
    marker: String,
}

/// From the lowest bit: 6 for the power of two that the steps may reach, 1 for whether values and
/// tests are noted, and 12 for the number of each edit that is on.
pub fn switch_for(edits: &[usize], steps: u64, is_watched: bool) -> u64 {
    let edits = edits.iter().fold(0, |bits, &number| bits << 12 | number as u64);
    edits << 7 | u64::from(is_watched) << 6 | u64::from(steps.next_power_of_two().ilog2())
}

/// What a switched copy did on one input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RunTally {
    /// Its calls, and turns of a loop.
    pub steps: u64,
    /// What it returned or stored, without the signs.
    pub values: BTreeSet<i64>,
    /// The ways that its tests went.
    pub branches: BTreeSet<Branch>,
}

impl RunTally {
    /// Reads what a runtime gives.
    pub fn parse(text: &str) -> Self {
        let mut numbers = text.split('/').filter_map(|number| number.parse::<i64>().ok());
        let steps = numbers.next().unwrap_or(0).unsigned_abs();
        let (values, tests): (BTreeSet<i64>, _) = numbers.partition(|&number| number >= 0);
        let branch = |noted: &i64| Branch { place: (!noted / 2) as usize, is_true: noted % 2 == 0 };
        Self { steps, values, branches: tests.iter().map(branch).collect() }
    }
}

impl Switched {
    /// None for a language that has no edits.
    pub fn new(source: &Source, edits: &[Edit]) -> Option<Self> {
        let spelling = &source.grammar().edits?.switch;
        let mut hosts: BTreeMap<(usize, usize), (&EditHost, Vec<usize>)> = BTreeMap::new();
        let mut fixed: Vec<Overlay> =
            source.nodes().filter_map(|it| counted(spelling, it)).collect();
        fixed.extend(noted(spelling, source, edits));
        for (edit, number) in edits.iter().zip(1..) {
            for change in &edit.changes {
                let Some(host) = &change.host else {
                    fixed.push(Overlay::text(&change.splice));
                    continue;
                };
                let entry = hosts.entry((host.span.start, host.span.end));
                entry.or_insert((host, Vec::new())).1.push(number);
            }
        }
        let mut all = fixed.clone();
        for (host, mut numbers) in hosts.into_values() {
            numbers.dedup();
            all.push(Overlay { span: host.span.clone(), content: Content::Choice(host, numbers) });
        }
        let writer = SwitchWriter { source, spelling, edits, fixed };
        let text = writer.write(0..source.text().len(), &sorted(all));
        Some(Self { text, prelude: spelling.runtime, marker: format!("{}on[", spelling.prefix) })
    }

    /// The number of the edit that a line of the text belongs to.
    pub fn edit_on(&self, line: usize) -> Option<usize> {
        let end: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        let (_, after) = self.text[..end].rsplit_once(&self.marker)?;
        let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|&number| number > 0)
    }
}

/// What is written in the place of a span.
#[derive(Clone)]
struct Overlay<'a> {
    span: Range<usize>,
    content: Content<'a>,
}

#[derive(Clone)]
enum Content<'a> {
    /// What goes before a body, and what goes after it.
    Around(String, String),
    Choice(&'a EditHost, Vec<usize>),
    Text(&'a str),
}

impl<'a> Overlay<'a> {
    fn text(splice: &'a Splice) -> Self {
        Self { span: splice.span.clone(), content: Content::Text(&splice.text) }
    }
}

/// Each overlay comes before those within it. What is put before a statement is not within it.
fn sorted(mut overlays: Vec<Overlay>) -> Vec<Overlay> {
    let is_body = |overlay: &Overlay| matches!(overlay.content, Content::Around(..));
    overlays
        .sort_by_key(|it| (it.span.start, !it.span.is_empty(), Reverse(it.span.end), !is_body(it)));
    overlays
}

/// What goes around a node if it is a block, or a body in which a step is counted.
fn counted<'a>(spelling: &SwitchSpelling, node: Node) -> Option<Overlay<'a>> {
    let (step, then) = (&*format!("{}step()", spelling.prefix), spelling.then);
    let Wrap { span, before, after } = if node.is(Tag::Repeated) && !node.is(Tag::Block) {
        // Filling a table of fixed size with a constant would use up the steps for a test.
        node.all(Tag::Variable).next()?;
        Wrap { span: node.span(), before: format!("({step}{then} ("), after: "))".into() }
    } else {
        let owner = node.parent()?;
        let is_run = owner.is(Tag::Function) && node.is(Tag::Block) && !owner.is(Tag::Verbatim);
        let counts =
            node.has_role(Role::Body) && (is_run || owner.is(Tag::Loop)) && !owner.has_error();
        (counts || node.is(Tag::Block))
            .then(|| (spelling.around_body)(node, counts.then_some(step)))??
    };
    Some(Overlay { span, content: Content::Around(before, after) })
}

/// What goes around each result in a function that has edits, and each test that an edit settles.
fn noted<'a>(spelling: &SwitchSpelling, source: &Source, edits: &[Edit]) -> Vec<Overlay<'a>> {
    let around = |span, call: String| {
        let before = format!(" ({}{call}(", spelling.prefix);
        Overlay { span, content: Content::Around(before, ")))".into()) }
    };
    let tests: BTreeSet<usize> = edits.iter().filter_map(|it| Some(it.settles?.place)).collect();
    let is_settled = |it: &Node| it.has_role(Role::Condition) && tests.contains(&it.span().start);
    let tests = source.nodes().filter(is_settled);
    let tests = tests.map(|test| around(test.span(), format!("took({}, ", test.span().start)));
    results(source, edits)
        .into_iter()
        .map(|span| around(span, "keep(".into()))
        .chain(tests)
        .collect()
}

struct SwitchWriter<'a> {
    source: &'a Source,
    spelling: &'static SwitchSpelling,
    edits: &'a [Edit],
    /// The overlays that are there whichever edit is on.
    fixed: Vec<Overlay<'a>>,
}

impl SwitchWriter<'_> {
    fn write(&self, span: Range<usize>, mut overlays: &[Overlay]) -> String {
        let (mut text, mut done) = (String::new(), span.start);
        while let Some((overlay, rest)) = overlays.split_first() {
            let within;
            (within, overlays) =
                rest.split_at(rest.partition_point(|it| it.span.start < overlay.span.end));
            let inside = || self.write(overlay.span.clone(), within);
            text += &self.source.text()[done..overlay.span.start];
            text += &match &overlay.content {
                Content::Around(before, after) => format!("{before}{}{after}", inside()),
                Content::Choice(host, numbers) => self.choice(host, numbers, inside()),
                Content::Text(new) => (*new).to_owned(),
            };
            done = overlay.span.end;
        }
        text + &self.source.text()[done..span.end]
    }

    /// The host as one edit leaves it.
    fn edited(&self, host: &EditHost, number: usize) -> String {
        let changes = self.edits[number - 1].changes.iter().map(|it| Overlay::text(&it.splice));
        let fixed = self.fixed.iter().filter(|it| it.span != host.span).cloned();
        let overlays = fixed.chain(changes).filter(|overlay| covers(&host.span, &overlay.span));
        self.write(host.span.clone(), &sorted(overlays.collect()))
    }

    fn choice(&self, host: &EditHost, numbers: &[usize], unedited: String) -> String {
        (self.spelling.choice)(&SwitchChoice {
            prefix: self.spelling.prefix,
            node: self.source.node_at(host.span.clone()),
            is_statement: host.is_statement,
            arms: numbers.iter().map(|&number| (number, self.edited(host, number))).collect(),
            unedited,
        })
    }
}
