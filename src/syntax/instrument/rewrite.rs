//! Wraps each expression of interest in a call that reports it.

use std::cmp::Reverse;
use std::ops::Range;

use super::access::{Access, is_best_of, level, levels};
use super::origins::{origin, origins};
use super::site::{Action, Instrumented, MOST_PARTS, Origins, Site, SitePart};
use crate::syntax::grammar::InstrumentSpelling;
use crate::syntax::source::Source;
use crate::syntax::splice::{Splice, Wrap, covers};
use crate::syntax::tree::{Function, Functions, Node, Role, Tag};

/// The source instrumented in the spans that are `used`, if its language can be.
pub fn instrument(source: &Source, used: &[Range<usize>]) -> Option<Instrumented> {
    let (spelling, functions) = (source.grammar().instrument?, Functions::among(source.nodes()));
    let mut writer =
        Instrumenter { source, spelling, functions, sites: Vec::new(), wraps: Vec::new() };
    let mut left_alone: Option<Node> = None;
    for node in source.nodes().filter(|node| node.is_named()) {
        if left_alone.is_some_and(|outer| outer.contains(node)) {
            continue;
        }
        if node.is(Tag::Verbatim) || node.is_error() {
            left_alone = Some(node);
        } else if used.iter().any(|span| covers(span, &node.span())) {
            writer.visit(node);
        }
    }
    let (text, sites) = (source.spliced(splices(writer.wraps)), writer.sites);
    Some(Instrumented { text, runtime: spelling.runtime, sites, overrun: spelling.overrun })
}

/// Of two wraps around the same span, the earlier is outside.
fn splices(mut wraps: Vec<Wrap>) -> Vec<Splice> {
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let ends = wraps.iter().rev().map(|wrap| Splice::insert(wrap.span.end, &wrap.after));
    ends.chain(wraps.iter().map(|wrap| Splice::insert(wrap.span.start, &wrap.before))).collect()
}

struct Instrumenter<'t> {
    source: &'t Source,
    spelling: &'static InstrumentSpelling,
    functions: Functions<'t>,
    sites: Vec<Site>,
    wraps: Vec<Wrap>,
}

impl<'t> Instrumenter<'t> {
    fn visit(&mut self, node: Node<'t>) {
        if let Some(function) = Function::of(node).filter(can_be_framed) {
            self.frame(&function);
        } else if node.is(Tag::Return) {
            node.children().take(1).for_each(|value| self.returned(value));
        } else if let Some(called) = node.call().filter(|_| level(node).is_none()) {
            if is_best_of(called.name) {
                self.compared(node);
            } else if self.gives_a_value(called.name) {
                self.called(node, called.name, &called.arguments);
            }
        } else if node.is_ordering() {
            self.compared(node);
        } else if node.is_sum() {
            self.term(node);
        } else if node.parent().and_then(level).is_none_or(|it| it.table != node) {
            self.access(node);
        }
    }

    /// Whether the name is that of functions in the file, which all return something.
    fn gives_a_value(&self, name: &str) -> bool {
        let gives = |function: &Function| {
            let mut returns = function.body.all(Tag::Return);
            let has_value =
                |it: Node| it.children().next().is_some() && it.function() == function.node;
            !is_void(function) && (!function.body.is(Tag::Block) || returns.any(has_value))
        };
        let mut named =
            self.functions.all_named(name).iter().filter(|it| can_be_framed(it)).peekable();
        named.peek().is_some() && named.all(gives)
    }

    fn open(&mut self, action: Action, name: &str, node: Node, origins: Origins) {
        let (name, line) = (name.to_owned(), node.line());
        self.sites.push(Site { action, name, line, parts: Vec::new(), origins });
    }

    /// Adds a part to the newest site, and gives its mark.
    fn mark(&mut self, part: SitePart) -> usize {
        let index = self.sites.len() - 1;
        self.sites[index].parts.push(part);
        index * MOST_PARTS + self.sites[index].parts.len() - 1
    }

    /// The text of a call that prints `value` as a new part.
    fn printing(&mut self, part: SitePart, value: &str) -> String {
        let mark = self.mark(part);
        format!("{}see({mark}, ({value}))", self.spelling.prefix)
    }

    fn wrap(&mut self, part: SitePart, node: Node) {
        let function = if part == SitePart::Table { "table" } else { "see" };
        // As in `return-x`.
        let touches = self.source.text()[..node.span().start].ends_with(char::is_alphanumeric);
        let (space, prefix) = (if touches { " " } else { "" }, self.spelling.prefix);
        let before = format!("{space}{prefix}{function}({}, (", self.mark(part));
        self.wraps.push(Wrap { span: node.span(), before, after: "))".into() });
    }

    fn frame(&mut self, function: &Function<'t>) {
        let Function { node, name, body } = *function;
        self.open(Action::Enter, name, node, Origins::default());
        let mut before = String::new();
        for parameter in function.parameters().into_iter().take(MOST_PARTS - 1) {
            // A memo that is handed down is no part of what a call asks.
            let writes = |it: Node| written(it).is_some_and(|table| table == parameter);
            if !body.descendants().any(writes) {
                let is_used = is_used(function, parameter);
                let part = SitePart::Parameter { name: parameter.to_owned(), is_used };
                before += &(self.printing(part, parameter) + "; ");
            }
        }
        before += &(self.printing(SitePart::Value, "0") + "; ");
        self.open(Action::Leave, name, node, Origins::default());
        let mark = self.mark(SitePart::Value).to_string();
        let [start, after] = self.spelling.frame.map(|text| text.replace('$', &mark));
        before += &start;
        let span = body.span();
        if self.spelling.is_indented {
            let first = body.children().next().unwrap_or(body);
            let (line, first) = (first.line_before(), first.span().start);
            before += &if line.trim().is_empty() { format!("\n{line}") } else { "; ".into() };
            self.wraps.push(Wrap { span: first..span.end, before, after });
        } else if body.is(Tag::Block) {
            self.wraps.push(Wrap { span: span.start + 1..span.end - 1, before, after });
        } else {
            let (before, after) = (format!("{{ {before} return "), format!("; {after} }}"));
            self.wraps.push(Wrap { span, before, after });
            self.returned(body);
        }
    }

    fn returned(&mut self, value: Node<'t>) {
        let function =
            Function::of(value.function()).filter(|it| can_be_framed(it) && !is_void(it));
        let Some(Function { name, .. }) = function else { return };
        let values = value.items(Tag::Braces);
        if (1..MOST_PARTS).contains(&values.len()) {
            self.open(Action::Return, name, value, origins(&self.functions, value, Some(value)));
            values.into_iter().for_each(|value| self.wrap(SitePart::Value, value));
        }
    }

    fn called(&mut self, node: Node<'t>, name: &str, arguments: &[Node<'t>]) {
        let is_plain = |it: &Node| !it.is(Tag::Spread);
        if arguments.iter().all(is_plain) && arguments.len() < MOST_PARTS {
            let defined = origin(name, node);
            let origins = Origins { name: defined, ..origins(&self.functions, node, None) };
            self.open(Action::Call, name, node, origins);
            // Without a cache, the function that starts tells its arguments.
            let told = if self.spelling.has_caches { arguments } else { &[] };
            for &argument in told.iter().filter(|it| !it.is(Tag::Generator)) {
                let named = argument.get(Role::Value).filter(|_| argument.is(Tag::KeywordArgument));
                self.wrap(SitePart::Key, named.unwrap_or(argument));
            }
            self.wrap(SitePart::Value, node);
        }
    }

    fn term(&mut self, node: Node<'t>) {
        let outer = node.ancestors().find(|it| !it.is(Tag::Group));
        let draws = |it: Node| {
            level(it).is_some() || it.call().is_some_and(|it| self.gives_a_value(it.name))
        };
        if !outer.is_some_and(Node::is_sum) && node.descendants().any(draws) {
            self.open(Action::Term, "", node, origins(&self.functions, node, Some(node)));
            self.wrap(SitePart::Value, node);
        }
    }

    fn compared(&mut self, node: Node<'t>) {
        let is_in_body = |it: Node| it.get(Role::Body).is_some_and(|body| body.contains(node));
        let counts = |it: Node| it.is(Tag::For) && !is_in_body(it);
        let is_constant = self.spelling.has_constant_globals && !node.function().is(Tag::Function);
        if !node.ancestors().any(counts) && !is_constant {
            self.open(Action::Compare, "", node, Origins::default());
            self.wrap(SitePart::Value, node);
        }
    }

    fn access(&mut self, cell: Node<'t>) -> Option<()> {
        let levels = levels(cell);
        let name = levels.first()?.table.name()?;
        // A template cannot take an array whose length is a variable, nor a row of one.
        let local_rank = local_array_rank(self.source, name);
        let parts: usize = levels.iter().map(|level| 2 + level.keys.len()).sum();
        if levels.len() < local_rank || parts >= MOST_PARTS || cell.is(Tag::Escapes) {
            return None;
        }
        let (store, stored) = (store_to(cell), levels.last()?.stored);
        let value = stored.or(store.and_then(Node::assignment).map(|(_, value)| value));
        if store.is_some_and(|store| is_fill(store, &levels)) {
            return None;
        }
        let key = match &levels[..] {
            [Access { keys, .. }] if keys.len() == 1 => keys[0].name(),
            _ => None,
        };
        let origins = Origins {
            name: origin(name, cell),
            key: key.and_then(|key| local_origin(key, cell)),
            ..origins(&self.functions, cell, value)
        };
        let more =
            match store.filter(|store| store.span().start == cell.span().start).map(Node::operator)
            {
                Some("++") => 1,
                Some("--") => -1,
                _ => 0,
            };
        let action = if store.or(stored).is_some() { Action::Write { more } } else { Action::Read };
        self.open(action, name, cell, origins);
        for Access { table, keys, field, .. } in levels {
            if let Some(field) = field {
                self.mark(SitePart::Field(field.to_owned()));
            } else if local_rank == 0 {
                self.wrap(SitePart::Table, table);
            }
            keys.into_iter().for_each(|key| self.wrap(SitePart::Key, key));
        }
        match store {
            // Where an assignment has no value, the cell is read back after it.
            Some(store) if !self.spelling.assignment_has_value => {
                let after = format!("; {}", self.printing(SitePart::Value, cell.text()));
                let statement = store.ancestors().find(|it| it.assignment().is_none())?;
                self.wraps.push(Wrap { span: statement.span(), before: String::new(), after });
            }
            _ => self.wrap(SitePart::Value, stored.or(store).unwrap_or(cell)),
        }
        Some(())
    }
}

fn is_void(function: &Function) -> bool {
    function.node.get(Role::Type).is_some_and(|it| it.text() == "void")
}

/// Generators and tasks do not end in the order in which they start.
fn can_be_framed(Function { node, body, .. }: &Function) -> bool {
    let is_block = body.is(Tag::Block);
    let has_room = if is_block { body.children().next().is_some() } else { node.is(Tag::Lambda) };
    has_room && !node.is(Tag::Unframed) && body.all(Tag::Pause).next().is_none()
}

fn is_used(function: &Function, parameter: &str) -> bool {
    let recurs = |it: Node| it.call().is_some_and(|it| it.name == function.name);
    function.body.uses_of(parameter).any(|it| it.names_a_value() && !it.ancestors().any(recurs))
}

/// The assignment or the `++` that changes a cell.
fn store_to(cell: Node) -> Option<Node> {
    let store = cell.ancestors().find(|it| !it.is(Tag::Pattern))?;
    let assigns = store.assignment().is_some_and(|(target, _)| target.contains(cell));
    (assigns || store.is(Tag::Update)).then_some(store)
}

/// The name of the table that a node writes to.
fn written(node: Node<'_>) -> Option<&str> {
    let levels = levels(node);
    levels.last()?.stored.or(store_to(node))?;
    levels[0].table.name()
}

/// Whether a loop does nothing but give every cell one value. It may run millions of times.
fn is_fill(store: Node, levels: &[Access]) -> bool {
    let is_constant = |value: Node| {
        let is_variable = |name: &str| name.contains(char::is_lowercase) && name != "Integer";
        !value.descendants().any(|it| it.names_a_value() && is_variable(it.text()))
    };
    let keys: Vec<&str> = levels.iter().flat_map(|it| &it.keys).map(|&key| key.text()).collect();
    let is_alone = |it: &Node| it.children().nth(1).is_none();
    store.assignment().is_some_and(|(_, value)| is_constant(value))
        && store.ancestors().find(|it| !is_alone(it)).is_some_and(|it| it.is(Tag::Loop))
        && keys.iter().all(|key| key.chars().all(char::is_alphanumeric))
        && keys.windows(2).all(|pair| pair[0] != pair[1])
}

/// How many dimensions a C array of this name has, if a function declares one.
fn local_array_rank<'t>(source: &'t Source, name: &str) -> usize {
    let rank = |mention: Node<'t>| {
        let outer = |inner: &Node<'t>| inner.parent().filter(|_| inner.has_role(Role::Name));
        let way = std::iter::successors(Some(mention), outer);
        way.filter(|it| it.is(Tag::ArrayDeclarator)).count()
    };
    let is_local = |mention: &Node| mention.ancestors().any(|it| it.is(Tag::Block));
    source.root().uses_of(name).filter(is_local).map(rank).max().unwrap_or(0)
}

/// Where a variable got its value, if that was in the same function.
fn local_origin(name: &str, place: Node) -> Option<usize> {
    let function = place.function();
    origin(name, place).filter(|&line| function.line() < line && line <= place.line())
}
