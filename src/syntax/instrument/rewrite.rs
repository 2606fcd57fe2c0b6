//! Puts the probes in.

use std::cmp::Reverse;
use std::ops::Range;

use super::dialect::Dialect;
use super::origins::{origin, origins};
use super::shapes::{self, Function, Level, assignment, call, is_loop, level, name_of, operator};
use super::{Action, Instrumented, MOST_PARTS, Origins, Part, Site};
use crate::syntax::{Language, Node, Source, Splice, Walk};

/// What is not run, or must stay as it is written.
const LEFT_ALONE: &[&str] = &[
    "ERROR",
    "array_declarator",
    "array_pattern",
    "decltype",
    "decorator",
    "delete_statement",
    "formal_parameters",
    "parameter_list",
    "parameters",
    "sizeof_expression",
    "static_assert_declaration",
    "string",
    "template_argument_list",
    "type",
];

/// The source with probes in the spans that are `used`, if its language can be instrumented.
pub fn instrument(source: &Source, used: &[Range<usize>]) -> Option<Instrumented> {
    let dialect = Dialect::of(source.language())?;
    let functions = source.nodes().filter_map(|node| shapes::function(source, node));
    let functions = functions.filter(|function| can_be_watched(source, function)).collect();
    let mut prober = Prober { source, dialect, functions, sites: Vec::new(), wraps: Vec::new() };
    let mut waiting = vec![source.root()];
    while let Some(node) = waiting.pop() {
        if is_left_alone(source, node) {
            continue;
        }
        if used.iter().any(|span| span.start <= node.start_byte() && node.end_byte() <= span.end) {
            prober.visit(node);
        }
        waiting.extend(node.parts().rev());
    }
    let Prober { dialect, sites, wraps, .. } = prober;
    let text = source.spliced(splices(wraps));
    Some(Instrumented { text, runtime: dialect.runtime, sites, overrun: dialect.overrun })
}

/// Text to go around a span. Of two around the same span, the earlier is outside.
struct Wrap {
    span: Range<usize>,
    before: String,
    after: String,
}

fn splices(mut wraps: Vec<Wrap>) -> Vec<Splice> {
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let ends = wraps.iter().rev().map(|wrap| Splice::insert(wrap.span.end, &wrap.after));
    ends.chain(wraps.iter().map(|wrap| Splice::insert(wrap.span.start, &wrap.before))).collect()
}

struct Prober<'t> {
    source: &'t Source,
    dialect: Dialect,
    functions: Vec<Function<'t>>,
    sites: Vec<Site>,
    wraps: Vec<Wrap>,
}

impl<'t> Prober<'t> {
    fn visit(&mut self, node: Node<'t>) {
        let source = self.source;
        if let Some(index) = self.functions.iter().position(|function| function.node == node) {
            self.frame(index);
        } else if node.kind() == "return_statement" {
            node.parts().take(1).for_each(|value| self.returned(value));
        } else if let Some(called) = call(source, node).filter(|_| level(source, node).is_none()) {
            if shapes::is_best_of(called.name) {
                self.compared(node);
            } else if self.gives_a_value(called.name) {
                self.called(node, called.name, &called.arguments);
            }
        } else if shapes::is_ordering(node) {
            self.compared(node);
        } else if shapes::is_sum(node) {
            self.term(node);
        } else if node.parent().and_then(|it| level(source, it)).is_none_or(|it| it.table != node) {
            self.access(node);
        }
    }

    /// Whether the name is that of functions in the file, which all return something.
    fn gives_a_value(&self, name: &str) -> bool {
        let gives = |function: &Function| {
            let returns = |it: Node| it.kind() == "return_statement" && it.parts().len() > 0;
            let mut own = function.body.descendants().filter(|&it| returns(it));
            self.source.field_text(function.node, "type") != Some("void")
                && (!is_block(function.body) || own.any(|it| shapes::scope(it) == function.node))
        };
        let mut named = self.functions.iter().filter(|function| function.name == name).peekable();
        named.peek().is_some() && named.all(gives)
    }

    fn open(&mut self, action: Action, name: &str, node: Node, origins: Origins) {
        let (name, line) = (name.to_owned(), node.line());
        self.sites.push(Site { action, name, line, parts: Vec::new(), origins });
    }

    /// Adds a part to the newest site, and gives its mark.
    fn mark(&mut self, part: Part) -> usize {
        let index = self.sites.len() - 1;
        self.sites[index].parts.push(part);
        index * MOST_PARTS + self.sites[index].parts.len() - 1
    }

    /// The text of a call that prints `value` as a new part.
    fn printing(&mut self, part: Part, value: &str) -> String {
        let mark = self.mark(part);
        format!("{}see({mark}, ({value}))", self.dialect.prefix)
    }

    fn wrap(&mut self, part: Part, node: Node) {
        let function = if part == Part::Table { "table" } else { "see" };
        // As in `return-x`.
        let touches = self.source.text()[..node.start_byte()].ends_with(char::is_alphanumeric);
        let (space, prefix) = (if touches { " " } else { "" }, self.dialect.prefix);
        let before = format!("{space}{prefix}{function}({}, (", self.mark(part));
        self.wraps.push(Wrap { span: node.byte_range(), before, after: "))".into() });
    }

    fn frame(&mut self, index: usize) {
        let source = self.source;
        let Function { node, name, body, .. } = self.functions[index];
        self.open(Action::Enter, name, node, Origins::default());
        let mut before = String::new();
        for parameter in self.functions[index].parameters.clone().into_iter().take(MOST_PARTS - 1) {
            // A memo that is handed down is no part of what a call asks.
            let writes = |it: Node| written(source, it).is_some_and(|table| table == parameter);
            if !body.descendants().any(writes) {
                let is_used = is_used(source, &self.functions[index], parameter);
                let part = Part::Parameter { name: parameter.to_owned(), is_used };
                before += &(self.printing(part, parameter) + "; ");
            }
        }
        before += &(self.printing(Part::Value, "0") + "; ");
        self.open(Action::Leave, name, node, Origins::default());
        let mark = self.mark(Part::Value).to_string();
        let [start, after] = self.dialect.frame.map(|text| text.replace('$', &mark));
        before += &start;
        let span = body.byte_range();
        if source.language() == Language::Python {
            let first = body.parts().next().unwrap_or(body).start_byte();
            let line = source.text()[..first].rsplit('\n').next().unwrap_or_default();
            before += &if line.trim().is_empty() { format!("\n{line}") } else { "; ".into() };
            self.wraps.push(Wrap { span: first..span.end, before, after });
        } else if is_block(body) {
            self.wraps.push(Wrap { span: span.start + 1..span.end - 1, before, after });
        } else {
            let (before, after) = (format!("{{ {before} return "), format!("; {after} }}"));
            self.wraps.push(Wrap { span, before, after });
            self.returned(body);
        }
    }

    fn returned(&mut self, value: Node<'t>) {
        let function = self.functions.iter().find(|it| it.node == shapes::scope(value));
        let has_value = |it: &&Function| self.source.field_text(it.node, "type") != Some("void");
        let Some(name) = function.filter(has_value).map(|it| it.name) else { return };
        let values = shapes::items(value, "initializer_list");
        if (1..MOST_PARTS).contains(&values.len()) {
            self.open(Action::Return, name, value, origins(self.source, value, Some(value)));
            values.into_iter().for_each(|value| self.wrap(Part::Value, value));
        }
    }

    fn called(&mut self, node: Node<'t>, name: &str, arguments: &[Node<'t>]) {
        let is_plain = |it: &Node| !it.kind().contains("splat") && it.kind() != "spread_element";
        if arguments.iter().all(is_plain) && arguments.len() < MOST_PARTS {
            let defined = origin(self.source, name, node);
            let origins = Origins { name: defined, ..origins(self.source, node, None) };
            self.open(Action::Call, name, node, origins);
            // Without a cache, the function that starts tells its arguments.
            let told = if self.dialect.has_caches { arguments } else { &[] };
            for &argument in told.iter().filter(|it| it.kind() != "generator_expression") {
                let named =
                    argument.field("value").filter(|_| argument.kind() == "keyword_argument");
                self.wrap(Part::Key, named.unwrap_or(argument));
            }
            self.wrap(Part::Value, node);
        }
    }

    fn term(&mut self, node: Node<'t>) {
        let source = self.source;
        let outer = node.ancestors().find(|it| it.kind() != "parenthesized_expression");
        let draws = |it: Node| {
            level(source, it).is_some()
                || call(source, it).is_some_and(|it| self.gives_a_value(it.name))
        };
        if !outer.is_some_and(shapes::is_sum) && node.descendants().any(draws) {
            self.open(Action::Term, "", node, origins(source, node, Some(node)));
            self.wrap(Part::Value, node);
        }
    }

    fn compared(&mut self, node: Node<'t>) {
        let counts = |it: Node| it.kind() == "for_statement" && !holds(it.field("body"), node);
        let is_constant = self.dialect.overrun == super::Overrun::Unchecked
            && !shapes::is_function(shapes::scope(node));
        if !node.ancestors().any(counts) && !is_constant {
            self.open(Action::Compare, "", node, Origins::default());
            self.wrap(Part::Value, node);
        }
    }

    fn access(&mut self, cell: Node<'t>) -> Option<()> {
        let source = self.source;
        let levels = shapes::levels(source, cell);
        let name = name_of(source, levels.first()?.table)?;
        // A template cannot take an array whose length is a variable, nor a row of one.
        let local_rank = local_array_rank(source, name);
        let parts: usize = levels.iter().map(|level| 2 + level.keys.len()).sum();
        if levels.len() < local_rank || parts >= MOST_PARTS || is_handed_over(cell) {
            return None;
        }
        let (store, stored) = (store_to(cell), levels.last()?.stored);
        let value = stored.or(store.and_then(assignment).map(|it| it.value));
        if store.is_some_and(|store| is_fill(source, store, &levels)) {
            return None;
        }
        let key = match &levels[..] {
            [Level { keys, .. }] if keys.len() == 1 => name_of(source, keys[0]),
            _ => None,
        };
        let origins = Origins {
            name: origin(source, name, cell),
            key: key.and_then(|key| local_origin(source, key, cell)),
            ..origins(source, cell, value)
        };
        let more = match store.filter(|store| store.start_byte() == cell.start_byte()).map(operator)
        {
            Some("++") => 1,
            Some("--") => -1,
            _ => 0,
        };
        let action = if store.or(stored).is_some() { Action::Write { more } } else { Action::Read };
        self.open(action, name, cell, origins);
        for Level { table, keys, field, .. } in levels {
            if let Some(field) = field {
                self.mark(Part::Field(field.to_owned()));
            } else if local_rank == 0 {
                self.wrap(Part::Table, table);
            }
            keys.into_iter().for_each(|key| self.wrap(Part::Key, key));
        }
        match store {
            // An assignment has no value in Python, so the cell is read back after it.
            Some(store) if source.language() == Language::Python => {
                let after = format!("; {}", self.printing(Part::Value, source.text_of(cell)));
                let statement = store.ancestors().find(|it| assignment(*it).is_none())?;
                self.wraps.push(Wrap {
                    span: statement.byte_range(),
                    before: String::new(),
                    after,
                });
            }
            _ => self.wrap(Part::Value, stored.or(store).unwrap_or(cell)),
        }
        Some(())
    }
}

fn holds(outer: Option<Node>, inner: Node) -> bool {
    outer.is_some_and(|outer| outer.byte_range().contains(&inner.start_byte()))
}

fn is_block(node: Node) -> bool {
    matches!(node.kind(), "block" | "statement_block" | "compound_statement")
}

fn is_left_alone(source: &Source, node: Node) -> bool {
    let is_constant = |it: Node| source.text_of(it) == "constexpr";
    let decides_text =
        |it: Node| it.kind().starts_with("preproc") && it.field("condition") == Some(node);
    LEFT_ALONE.contains(&node.kind())
        || node.parts().any(is_constant)
        || node.parent().is_some_and(decides_text)
}

/// Generators and tasks do not end in the order in which they start.
fn can_be_watched(source: &Source, function: &Function) -> bool {
    let Function { node, body, .. } = *function;
    let pauses = |it: Node| it.kind().starts_with("yield") || it.kind().starts_with("await");
    let is_expression_of_js = node.kind() == "arrow_function";
    let is_java_lambda = node.kind() == "lambda_expression" && source.language() == Language::Java;
    (is_block(body) && body.named_child_count() > 0 || is_expression_of_js)
        && !is_java_lambda
        && !body.descendants().any(pauses)
}

fn is_used(source: &Source, function: &Function, parameter: &str) -> bool {
    let recurs = |it: Node| call(source, it).is_some_and(|it| it.name == function.name);
    let mut mentions = function.body.descendants().filter(|&it| shapes::is_name(it));
    mentions.any(|it| source.text_of(it) == parameter && !it.ancestors().any(recurs))
}

/// The assignment or the `++` that changes a cell.
fn store_to(cell: Node) -> Option<Node> {
    let is_list =
        |it: &Node| matches!(it.kind(), "pattern_list" | "tuple_pattern" | "list_pattern");
    let store = cell.ancestors().find(|it| !is_list(it))?;
    let assigns = assignment(store).is_some_and(|it| holds(Some(it.target), cell));
    (assigns || store.kind() == "update_expression").then_some(store)
}

/// The name of the table that a node writes to.
fn written<'t>(source: &'t Source, node: Node<'t>) -> Option<&'t str> {
    let levels = shapes::levels(source, node);
    levels.last()?.stored.or(store_to(node))?;
    name_of(source, levels[0].table)
}

/// Whether something other than an assignment may change the cell: `&cell`, or `cin >> cell`.
fn is_handed_over(cell: Node) -> bool {
    cell.parent().is_some_and(|parent| match (parent.kind(), operator(parent)) {
        ("pointer_expression", "&") | ("unary_expression", "delete") => true,
        ("binary_expression", ">>") => parent.field("right") == Some(cell),
        _ => false,
    })
}

/// Whether a loop does nothing but give every cell one value. It may run millions of times.
fn is_fill(source: &Source, store: Node, levels: &[Level]) -> bool {
    let is_constant = |value: Node| {
        let is_variable = |name: &str| name.contains(char::is_lowercase) && name != "Integer";
        !value.descendants().any(|it| shapes::is_name(it) && is_variable(source.text_of(it)))
    };
    let keys: Vec<&str> =
        levels.iter().flat_map(|it| &it.keys).map(|&key| source.text_of(key)).collect();
    let is_alone = |it: &Node| it.named_child_count() == 1;
    assignment(store).is_some_and(|it| is_constant(it.value))
        && store.ancestors().find(|it| !is_alone(it)).is_some_and(is_loop)
        && keys.iter().all(|key| key.chars().all(char::is_alphanumeric))
        && keys.windows(2).all(|pair| pair[0] != pair[1])
}

/// How many dimensions a C array of this name has, if a function declares one.
fn local_array_rank(source: &Source, name: &str) -> usize {
    let declarators = source.nodes().filter(|it| it.kind() == "array_declarator");
    let local = declarators.filter(|&it| it.ancestors().any(is_block));
    let rank = |it: Node| it.descendants().filter(|it| it.kind() == "array_declarator").count();
    local.filter(|&it| name_of(source, it) == Some(name)).map(rank).max().unwrap_or(0)
}

/// Where a variable got its value, if that was in the same function.
fn local_origin(source: &Source, name: &str, place: Node) -> Option<usize> {
    let function = shapes::scope(place);
    origin(source, name, place).filter(|&line| function.line() < line && line <= place.line())
}
