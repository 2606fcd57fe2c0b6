//! The few kinds of node that matter here, as every grammar spells them.

use crate::syntax::{Node, Source, Walk};

const NAMES: &[&str] = &["identifier", "field_identifier", "property_identifier"];
const MEMBERS: &[&str] =
    &["attribute", "member_expression", "field_expression", "field_access", "selector_expression"];
const SUBSCRIPTS: &[&str] =
    &["subscript", "subscript_expression", "array_access", "index_expression"];
const DECLARED_FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "method_declaration",
    "method_definition",
    "function_item",
];
const FUNCTION_VALUES: &[&str] = &[
    "lambda",
    "lambda_expression",
    "arrow_function",
    "function_expression",
    "func_literal",
    "closure_expression",
];
const LOOPS: &[&str] = &[
    "for_statement",
    "for_in_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
    "for_expression",
    "while_expression",
    "loop_expression",
];
/// Each kind of node that gives a name a value, with the fields for the two.
const ASSIGNMENTS: &[(&str, &str, &str)] = &[
    ("assignment", "left", "right"),
    ("augmented_assignment", "left", "right"),
    ("assignment_expression", "left", "right"),
    ("augmented_assignment_expression", "left", "right"),
    ("assignment_statement", "left", "right"),
    ("assignment_pattern", "left", "right"),
    ("compound_assignment_expr", "left", "right"),
    ("short_var_declaration", "left", "right"),
    ("variable_declarator", "name", "value"),
    ("named_expression", "name", "value"),
    ("default_parameter", "name", "value"),
    ("typed_default_parameter", "name", "value"),
    ("public_field_definition", "name", "value"),
    ("var_spec", "name", "value"),
    ("field_definition", "property", "value"),
    ("init_declarator", "declarator", "value"),
    ("field_declaration", "declarator", "default_value"),
    ("let_declaration", "pattern", "value"),
    ("required_parameter", "pattern", "value"),
];
/// The same for those that give it each item of a collection in turn.
const ITERATIONS: &[(&str, &str, &str)] = &[
    ("for_statement", "left", "right"),
    ("for_in_clause", "left", "right"),
    ("for_in_statement", "left", "right"),
    ("range_clause", "left", "right"),
    ("enhanced_for_statement", "name", "value"),
    ("for_range_loop", "declarator", "right"),
    ("for_expression", "pattern", "value"),
];

/// Functions whose result says nothing of the values in their argument.
pub const SIZES: &[&str] =
    &["len", "size", "length", "range", "xrange", "empty", "isEmpty", "is_empty"];

pub fn is_name(node: Node) -> bool {
    NAMES.contains(&node.kind())
}

pub fn is_loop(node: Node) -> bool {
    LOOPS.contains(&node.kind())
}

pub fn is_function(node: Node) -> bool {
    node.is_named()
        && [DECLARED_FUNCTIONS, FUNCTION_VALUES].iter().any(|k| k.contains(&node.kind()))
}

/// The function that a node is in, or else the whole file.
pub fn scope(node: Node) -> Node {
    let mut around = node.ancestors();
    around.find(|&it| is_function(it) || it.parent().is_none()).unwrap_or(node)
}

/// The operator of a unary or binary expression, or of an assignment.
pub fn operator(node: Node<'_>) -> &str {
    let mut tokens = (0..node.child_count()).filter_map(|index| node.child(index as _));
    tokens.find(|token| !token.is_named()).map_or("", |token| token.kind())
}

/// Whether it asks which of two values is larger.
pub fn is_ordering(node: Node) -> bool {
    matches!(node.kind(), "binary_expression" | "comparison_operator")
        && matches!(operator(node), "<" | ">" | "<=" | ">=")
}

/// Whether it adds or subtracts two values.
pub fn is_sum(node: Node) -> bool {
    matches!(node.kind(), "binary_expression" | "binary_operator")
        && matches!(operator(node), "+" | "-")
}

/// Whether a function of this name picks the largest or the smallest.
pub fn is_best_of(name: &str) -> bool {
    ["max", "min", "fmax", "fmin"].iter().any(|best| name.eq_ignore_ascii_case(best))
}

/// The object and the field of `object.field`.
pub fn member(node: Node) -> Option<(Node, Node)> {
    let mut parts = MEMBERS.contains(&node.kind()).then(|| node.parts())?;
    Some((parts.next()?, parts.next_back()?))
}

/// The table and the keys of `table[keys]`.
pub fn subscript(node: Node) -> Option<(Node, Vec<Node>)> {
    let mut parts = SUBSCRIPTS.contains(&node.kind()).then(|| node.parts())?;
    let table = parts.next()?;
    let keys = parts.filter(|part| part.kind() != "optional_chain");
    let keys = keys.flat_map(|key| items(key, "subscript_argument_list"));
    Some((table, keys.flat_map(|key| items(key, "initializer_list")).collect()))
}

/// The parts of a node if it is a list of this kind, and otherwise the node itself.
pub fn items<'t>(node: Node<'t>, kind: &str) -> Vec<Node<'t>> {
    if node.kind() == kind { node.parts().collect() } else { vec![node] }
}

/// The name that a variable, a field or a declarator comes down to.
pub fn name_of<'s>(source: &'s Source, mut node: Node) -> Option<&'s str> {
    while !is_name(node) {
        let inner = ["declarator", "name", "pattern", "left"].iter().find_map(|it| node.field(it));
        node = match (member(node), node.kind()) {
            (Some((_, field)), _) => field,
            (_, "reference_declarator" | "typed_parameter") => node.parts().next()?,
            (_, "binary_expression" | "binary_operator" | "method_invocation") => return None,
            _ => inner?,
        };
    }
    Some(source.text_of(node))
}

pub struct Assignment<'t> {
    pub target: Node<'t>,
    pub value: Node<'t>,
}

pub fn assignment(node: Node) -> Option<Assignment> {
    fields_by(ASSIGNMENTS, node)
}

pub fn iteration(node: Node) -> Option<Assignment> {
    fields_by(ITERATIONS, node)
}

fn fields_by<'t>(table: &[(&str, &str, &str)], node: Node<'t>) -> Option<Assignment<'t>> {
    let (_, target, value) = table.iter().find(|(kind, ..)| *kind == node.kind())?;
    Some(Assignment { target: node.field(target)?, value: node.field(value)? })
}

pub struct Call<'t> {
    pub receiver: Option<Node<'t>>,
    pub name: &'t str,
    pub arguments: Vec<Node<'t>>,
}

pub fn call<'t>(source: &'t Source, node: Node<'t>) -> Option<Call<'t>> {
    let (receiver, callee) = match node.kind() {
        "method_invocation" => (node.field("object"), node.field("name")?),
        "call" | "call_expression" => {
            let callee = node.field("function")?;
            (member(callee).map(|(object, _)| object), callee)
        }
        _ => return None,
    };
    let list = node.field("arguments")?;
    let arguments =
        if list.kind().contains("argument") { list.parts().collect() } else { vec![list] };
    Some(Call { receiver, name: name_of(source, callee)?, arguments })
}

/// A function that has a name to be called by.
pub struct Function<'t> {
    pub node: Node<'t>,
    pub name: &'t str,
    pub parameters: Vec<&'t str>,
    pub body: Node<'t>,
}

pub fn function<'t>(source: &'t Source, node: Node<'t>) -> Option<Function<'t>> {
    let body = node.field("body").filter(|_| is_function(node))?;
    // A macro such as `rep(i, n) { … }` looks like a function that has no type.
    if node.kind() == "function_definition" && node.field("declarator").is_some() {
        node.field("type")?;
    }
    let name = match FUNCTION_VALUES.contains(&node.kind()) {
        true => name_given(source, node).or_else(|| source.field_text(node, "name"))?,
        false => name_of(source, node)?,
    };
    let mut heads = std::iter::successors(Some(node), |head| head.field("declarator"));
    let listed = heads.find_map(|head| head.field("parameters")).map(Walk::parts);
    let parameters = listed.into_iter().flatten().chain(node.field("parameter"));
    let parameters = parameters.filter_map(|parameter| name_of(source, parameter));
    let parameters = parameters.filter(|&name| !matches!(name, "self" | "cls")).collect();
    Some(Function { node, name, parameters, body })
}

/// The variable that holds a function, perhaps behind a cache.
fn name_given<'t>(source: &'t Source, function: Node<'t>) -> Option<&'t str> {
    let caches = |call: &Call| ["memo", "cache"].iter().any(|word| call.name.contains(word));
    let caller = function.ancestors().nth(1);
    let value = caller.filter(|&it| call(source, it).is_some_and(|it| caches(&it)));
    let holder = value.unwrap_or(function).ancestors().find(|it| it.kind() != "expression_list")?;
    name_of(source, assignment(holder)?.target)
}

/// One step into a table: by keys, or to a field of a cell.
pub struct Level<'t> {
    pub table: Node<'t>,
    pub keys: Vec<Node<'t>>,
    pub field: Option<&'t str>,
    /// The value, where this step is a call that stores one.
    pub stored: Option<Node<'t>>,
}

pub fn level<'t>(source: &'t Source, node: Node<'t>) -> Option<Level<'t>> {
    if let Some((table, keys)) = subscript(node) {
        let is_slice = keys.iter().any(|key| key.kind() == "slice");
        return (!is_slice).then_some(Level { table, keys, field: None, stored: None });
    }
    if let Some((cell, field)) = member(node) {
        let is_called = node.parent()?.field("function") == Some(node);
        let field = Some(source.text_of(field)).filter(|&name| name != "length" && !is_called);
        subscript(cell).and(field)?;
        return Some(Level { table: cell, keys: Vec::new(), field, stored: None });
    }
    let Call { receiver, name, arguments } = call(source, node)?;
    let stored = match (name, &arguments[..]) {
        ("get" | "at" | "getOrDefault", [_] | [_, _]) => None,
        ("put" | "set", [_, value]) => Some(*value),
        _ => return None,
    };
    let keys = items(arguments[0], "initializer_list");
    Some(Level { table: receiver?, keys, field: None, stored })
}

/// The steps from a table's name to a cell, the first one first.
pub fn levels<'t>(source: &'t Source, node: Node<'t>) -> Vec<Level<'t>> {
    let outer_first = std::iter::successors(level(source, node), |it| level(source, it.table));
    let mut levels: Vec<Level> = outer_first.collect();
    levels.reverse();
    levels
}
