//! Which Python a file is written in. LeetCode still offers Python 2, as plain "Python".

use crate::lang::script::Script;
use crate::syntax::{Node, Source, Splice};

/// Names that Python 2's library lacks, and that solutions use.
#[rustfmt::skip]
const NEW_IN_3: [&str; 12] = [
    "cache", "lru_cache", "cached_property", "accumulate", "pairwise", "zip_longest", "inf", "isqrt",
    "comb", "prod", "log2", "dataclass",
];
const LIBRARIES: [&str; 4] = ["functools", "itertools", "math", "dataclasses"];

const READ_AS_2: &str = "We ran your code as Python 2, which has xrange and uses `/` for integer \
    division. On LeetCode, choose Python, not Python3.";

/// A file in Python 3's syntax. It is Python 2 if it has a sign of that, and nothing that only
/// Python 3 has.
pub fn script(source: &Source) -> Script {
    if let Some(dedented) = dedented(source) {
        return script(&dedented);
    }
    let old_syntax: Vec<Splice> = source.nodes().flat_map(|it| respelled(source, it)).collect();
    let has = |sign: &dyn Fn(Node) -> bool| source.nodes().any(sign);
    // Where the versions agree, the plain way to run it is the better one.
    let has_a_sign = !old_syntax.is_empty()
        || has(&|node| uses_what_3_removed(source, node))
        || has(&asks_for_2) && has(&differs);
    let is_python2 = has_a_sign && !has(&|node| is_only_in_3(source, node));
    let text = source.spliced(old_syntax.into_iter().filter(|_| is_python2));
    let notes = Vec::from_iter(is_python2.then(|| READ_AS_2.into()));
    Script { text, is_python2, notes, ..Script::default() }
}

/// Methods that were copied out of their class keep its indentation.
fn dedented(source: &Source) -> Option<Source> {
    let is_import = |part: &Node| part.kind().starts_with("import");
    let first = source.root().children().find(|part| !is_import(part))?;
    let before = first.line_before();
    let is_indented = !before.is_empty() && before.trim().is_empty();
    (is_indented && first.kind().ends_with("_definition")).then(|| {
        let lines = source.text().split_inclusive('\n');
        let text: String = lines.map(|line| line.strip_prefix(before).unwrap_or(line)).collect();
        Source::new(source.grammar(), text)
    })
}

/// LeetCode's template for Python 2 has this base class, and the one for Python 3 has none.
fn asks_for_2(node: Node) -> bool {
    let bases = node.field_text("superclasses").unwrap_or_default();
    bases.trim_matches(['(', ' ', ')']) == "object" && node.field_text("name") == Some("Solution")
        || is_shebang_for(node, "python2")
}

fn is_shebang_for(node: Node, program: &str) -> bool {
    let text = node.text();
    node.kind() == "comment" && text.starts_with("#!") && text.contains(program)
}

fn is_only_in_3(source: &Source, node: Node) -> bool {
    let (text, field) = (node.text(), |it| node.field_text(it).unwrap_or_default());
    let callee = || node.ancestors().nth(1)?.field_text("function");
    match node.kind() {
        "type" | "nonlocal_statement" | "named_expression" | "match_statement" => true,
        "keyword_separator" | "positional_separator" | "async" => true,
        "string_start" => text.contains(['f', 'F']),
        "integer" => text.contains('_'),
        "comment" => is_shebang_for(node, "python3"),
        "yield" => text.starts_with("yield from"),
        "call" => text == "super()",
        // Python 2 has a star only in calls and in lists of parameters.
        "list_splat" | "list_splat_pattern" | "dictionary_splat" => node
            .parent()
            .is_some_and(|it| it.kind() != "argument_list" && !it.kind().ends_with("parameters")),
        "keyword_argument" => match callee() {
            Some("print") => !source.mentions("print_function"),
            Some("max" | "min") => field("name") == "default",
            _ => false,
        },
        "attribute" => {
            LIBRARIES.contains(&field("object")) && NEW_IN_3.contains(&field("attribute"))
        }
        "identifier" => NEW_IN_3.contains(&text) && is_from_a_library(source, text),
        _ => false,
    }
}

/// Whether the file uses a name as it stands, and never defines it itself.
fn is_from_a_library(source: &Source, name: &str) -> bool {
    let is = |node: Node, field| node.parent().is_some_and(|it| it.field(field) == Some(node));
    let defines = |node: Node| {
        let holder = node.parent().map_or("", |it| it.kind());
        let is_imported = holder == "dotted_name";
        is(node, "name") && holder != "keyword_argument"
            || is(node, "alias")
            || is(node, "left") && !holder.ends_with("_operator")
            || holder.ends_with("parameters")
            || holder.contains("pattern")
            // The file has a plan for a version without it.
            || is_imported && node.ancestors().any(|outer| outer.kind() == "try_statement")
    };
    let is_a_label = |node: Node| is(node, "attribute") || is(node, "name");
    !source.root().uses_of(name).any(defines) && !source.root().uses_of(name).all(is_a_label)
}

/// Changes that spell a piece of Python 2's own syntax as Python 3 does.
fn respelled(source: &Source, node: Node) -> Vec<Splice> {
    let (text, span) = (node.text(), node.span());
    match node.kind() {
        "print_statement" if !text["print".len()..].trim_start().starts_with(['(', '>']) => {
            vec![Splice::insert(span.start + "print".len(), "("), Splice::insert(span.end, ")")]
        }
        "<>" => vec![Splice::replace(span, "!=")],
        "integer" if text.ends_with(['l', 'L']) => vec![source.blank(span.end - 1..span.end)],
        // The harness unpacks a parameter with such a name, which holds the pattern in hexadecimal.
        "tuple_pattern"
            if node.parent().is_some_and(|list| list.kind().ends_with("parameters")) =>
        {
            let digits: String = text.bytes().map(|byte| format!("{byte:02x}")).collect();
            vec![Splice::replace(span, format!(" ptw_tuple_{digits}"))]
        }
        _ => Vec::new(),
    }
}

/// Whether a node needs something of Python 2's that the file does not supply for itself.
fn uses_what_3_removed(source: &Source, node: Node) -> bool {
    let field = |name| node.field_text(name).unwrap_or_default();
    match (node.kind(), field("object")) {
        ("call", _) => {
            let name = field("function");
            matches!(name, "xrange" | "raw_input" | "cmp" | "long")
                && is_from_a_library(source, name)
        }
        ("attribute", "sys") => field("attribute") == "maxint",
        ("attribute", "itertools") => matches!(field("attribute"), "izip" | "imap" | "ifilter"),
        ("attribute", "six" | "self") => false,
        ("attribute", _) => {
            matches!(field("attribute"), "iteritems" | "itervalues" | "iterkeys" | "has_key")
        }
        ("import_from_statement", _) => {
            node.children().any(|part| matches!(part.text(), "maxint" | "izip" | "imap"))
                && node.ancestors().all(|outer| outer.kind() != "try_statement")
        }
        ("keyword_argument", _) if field("name") == "cmp" => {
            let callee = node.ancestors().nth(1).and_then(|call| call.field_text("function"));
            callee.is_some_and(|callee| callee == "sorted" || callee.ends_with(".sort"))
        }
        _ => false,
    }
}

/// Whether a node is valid in both, and may mean something else in each.
fn differs(node: Node) -> bool {
    let is_looped_over = || node.parent().is_some_and(|outer| outer.kind().starts_with("for_"));
    match node.kind() {
        // Python 2 orders `None` before every number.
        "/" | "/=" | "none" => true,
        "call" => {
            let name = node.field_text("function").and_then(|it| it.rsplit('.').next());
            let gave_a_list = ["map", "filter", "zip", "range", "keys", "values", "items"];
            name.is_some_and(|name| gave_a_list.contains(&name) && !is_looped_over())
                || name == Some("sort")
                    && node.field("arguments").is_some_and(|list| {
                        list.children().any(|it| it.kind() != "keyword_argument")
                    })
        }
        _ => false,
    }
}

/// The oldest Python 3 that has all of a file's syntax, as its minor number and the line that needs
/// it. There is none for a file that Python 3.8 can read.
#[cfg(all(feature = "cli", unix))]
pub fn newer_python_syntax(source: &Source) -> Option<(u32, usize)> {
    let since = |node: Node| match node.kind() {
        "match_statement" => Some(10),
        "except_clause" if node.all_children().nth(1).is_some_and(|it| it.kind() == "*") => {
            Some(11)
        }
        "type_alias_statement" if node.text().starts_with("type ") => Some(12),
        "function_definition" | "class_definition" => node.field("type_parameters").map(|_| 12),
        "interpolation" => {
            let quote = node
                .parent()?
                .all_children()
                .next()?
                .text()
                .trim_start_matches(char::is_alphabetic);
            node.text().contains(quote).then_some(12)
        }
        _ => None,
    };
    let valid = source.nodes().filter(|node| !node.has_error());
    valid.filter_map(|node| Some((since(node)?, node.line()))).max_by_key(|&(minor, _)| minor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::PYTHON;

    fn is_python2(code: &str) -> bool {
        script(&PYTHON.parse(code)).is_python2
    }

    #[test]
    fn a_word_or_a_division_alone_does_not_make_python_2() {
        for code in [
            "maxint = 9\nx = maxint",
            "def f(xrange): return xrange(3)",
            "xrange = range\nxrange(3)",
            "def cmp(a, b): pass\ncmp(1, 2)",
            "# xrange(3)\n'print 1'",
            "print (1)\nprint (1), 2",
            "class Solution: a = 1 / 2",
            "a = range(3)",
            "class Solution(object): a = 1 // 2",
        ] {
            assert!(!is_python2(code), "{code}");
        }
    }

    #[test]
    fn its_syntax_its_names_or_its_template_does() {
        for code in [
            "xrange(3)",
            "sys.maxint",
            "print 1",
            "a.sort(cmp=f)",
            "lambda (a, b): a",
            "1L",
            "class Solution(object): a = 1 / 2",
            "class Solution(object): a = None",
            "#!/usr/bin/python2\na / 2",
            "inf = float('inf')\nxrange(inf)",
            "self.cache = {}\nxrange(f(*a, cache=1, **b))",
            "def f(cache, *a): xrange(cache)",
            "from __future__ import print_function\nprint(xrange(1), end='')",
            "try: from functools import lru_cache\nexcept ImportError: pass\nxrange(1)",
        ] {
            assert!(is_python2(code), "{code}");
        }
    }

    #[test]
    fn anything_that_only_python_3_has_outweighs_every_sign() {
        for new in [
            "#!/usr/bin/env python3",
            "def f(n: int): pass",
            "from functools import lru_cache",
            "@cache\ndef f(): pass",
            "@functools.lru_cache(None)\ndef f(): pass",
            "best = -inf",
            "best = inf - 1",
            "best = math.inf",
            "print(1, end='')",
            "max(a, default=0)",
            "a = [*b]",
            "a, *b = c",
            "a = 10_000",
            "a = f'{b}'",
        ] {
            assert!(
                !is_python2(&format!("{new}\nclass Solution(object): a = xrange(1 / 2)")),
                "{new}"
            );
        }
    }

    #[test]
    fn python_2_is_respelled_on_its_own_lines() {
        let source = PYTHON.parse("if a <> 1L: print a,\\\n b # c\nlambda(a,b):a");
        let expected = "if a != 1 : print( a,\\\n b) # c\nlambda ptw_tuple_28612c6229:a";
        assert_eq!(script(&source).text, expected);
    }

    #[cfg(all(feature = "cli", unix))]
    #[test]
    fn newer_syntax_is_dated() {
        let since = |code| newer_python_syntax(&PYTHON.parse(code));
        assert_eq!(since("match = 1\nf'{a[\"b\"]}'\ntype(a).b = 1"), None);
        assert_eq!(since("a\nmatch a:\n  case 1: pass"), Some((10, 2)));
        assert_eq!(since("try: a\nexcept* E: b"), Some((11, 2)));
        assert_eq!(since("def f[T](a: T): pass"), Some((12, 1)));
        assert_eq!(since("f'{a['b']}'"), Some((12, 1)));
    }
}
