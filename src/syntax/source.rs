//! A text with its tree, and changes to it that keep every line where it was.

use std::ops::Range;
use std::sync::Arc;

use super::grammar::Grammar;
use super::splice::{Splice, covers};
use super::tree::{Node, Tag, Tree};

/// No solution comes near these. The first is about 800 lines.
const MOST_NODES: usize = 12_000;
const DEEPEST: usize = 200;

/// Some code, parsed. A clone shares the tree.
#[derive(Clone)]
pub struct Source {
    grammar: &'static Grammar,
    tree: Arc<Tree>,
    line_starts: Vec<usize>,
}

impl std::fmt::Debug for Source {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text().fmt(formatter)
    }
}

impl Source {
    /// Parses `text`. What the grammar does not know becomes an error node.
    pub fn new(grammar: &'static Grammar, text: impl Into<String>) -> Self {
        // In WebAssembly a tree cannot pass between threads, but there is only one.
        #[allow(clippy::arc_with_non_send_sync)]
        let tree = Arc::new(Tree::new(&grammar.query, text.into()));
        let after_newlines = tree.text().match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(after_newlines).collect();
        Self { grammar, tree, line_starts }
    }

    /// What it was read by.
    pub fn grammar(&self) -> &'static Grammar {
        self.grammar
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        self.tree.text()
    }

    /// The node of the whole text.
    pub fn root(&self) -> Node<'_> {
        Node::root_of(&self.tree)
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// The nodes that lie within any of these spans.
    pub fn nodes_in(&self, spans: &[Range<usize>]) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| spans.iter().any(|span| covers(span, &node.span())))
    }

    /// Whether the code in these spans is small and shallow enough to be analysed. The work can grow
    /// faster than the code does, and some of it is recursive.
    pub fn is_tractable(&self, spans: &[Range<usize>]) -> bool {
        let mut nodes = self.nodes_in(spans).enumerate();
        nodes.all(|(count, node)| count < MOST_NODES && node.ancestors().nth(DEEPEST).is_none())
    }

    /// The words and marks of the code, in order, without its comments.
    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        let is_comment = |node: Node| node.is(Tag::Comment) || node.is_in(Tag::Comment);
        self.nodes().filter(move |&it| it.is_leaf() && !it.is_missing() && !is_comment(it))
    }

    /// Whether the code has this name, outside its comments and strings.
    pub fn mentions(&self, name: &str) -> bool {
        self.root().uses_of(name).next().is_some()
    }

    /// Whether the code names a class that it does not define.
    pub fn lacks_definition_of(&self, class: &str) -> bool {
        self.mentions(class) && !self.root().uses_of(class).any(|name| name.is_in(Tag::Class))
    }

    /// The names, where they are declared, of the numbers that start with whatever was in memory.
    pub fn unset_variables(&self) -> Vec<Node<'_>> {
        (self.grammar.unset_variables)(self.root())
    }

    /// The smallest named node that covers `span`.
    pub fn node_at(&self, span: Range<usize>) -> Node<'_> {
        let inner = |node: &Node<'_>| node.is_named() && covers(&node.span(), &span);
        let way = std::iter::successors(Some(self.root()), |it| it.all_children().find(inner));
        way.last().unwrap_or(self.root())
    }

    /// The number, from 1, of the line that holds `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// Where a line is, without its newline.
    pub fn line_span(&self, line: usize) -> Option<Range<usize>> {
        let start = *self.line_starts.get(line.checked_sub(1)?)?;
        Some(start..self.line_starts.get(line).map_or(self.text().len(), |next| next - 1))
    }

    /// The text of a line, without its newline.
    pub fn line(&self, line: usize) -> Option<&str> {
        Some(&self.text()[self.line_span(line)?])
    }

    /// Spaces for `span`, which keep every offset as well as every line.
    pub fn blank(&self, span: Range<usize>) -> Splice {
        let blank = |&byte: &u8| if byte == b'\n' { '\n' } else { ' ' };
        let spaces: String = self.text().as_bytes()[span.clone()].iter().map(blank).collect();
        Splice::replace(span, spaces)
    }

    /// The text after some changes, given in any order.
    ///
    /// At one offset, insertions come first, in the order given. A change that starts inside
    /// another's span is dropped. Newlines that a change removes are put back after it.
    pub fn spliced(&self, splices: impl IntoIterator<Item = Splice>) -> String {
        let mut splices: Vec<Splice> = splices.into_iter().collect();
        splices.sort_by_key(|Splice { span, .. }| {
            (span.start, !span.is_empty(), std::cmp::Reverse(span.end))
        });
        let newlines = |text: &str| text.matches('\n').count();
        let (mut result, mut done) = (String::new(), 0);
        for Splice { span, text } in splices {
            if span.start >= done {
                result += &self.text()[done..span.start];
                result += &text;
                done = span.end;
                result +=
                    &"\n".repeat(newlines(&self.text()[span]).saturating_sub(newlines(&text)));
            }
        }
        result + &self.text()[done..]
    }

    /// The [`spliced`](Self::spliced) text, parsed.
    pub fn with(&self, splices: impl IntoIterator<Item = Splice>) -> Self {
        Self::new(self.grammar, self.spliced(splices))
    }
}

/// Bytes that are not UTF-8 are nearly always in comments, where replacing them loses nothing.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // No-break spaces come with code that was copied from a web page.
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::PYTHON;

    #[test]
    fn decodes_files_as_editors_save_them() {
        assert_eq!(decode(b"\xEF\xBB\xBFa\r\nb\rc"), "a\nb\nc\n");
        assert_eq!(decode(b"\xFF\xFEa\0\r\0\n\0"), "a\n\n");
        assert_eq!(decode(b"\xFE\xFF\0a"), "a\n");
        assert_eq!(decode(b"#\xD4\xA4\xB2\nx"), "#\u{524}\u{fffd}\nx\n");
    }

    #[test]
    fn splices_keep_every_line_in_place() {
        let source = PYTHON.parse("a = (1 +\n  2)\nb = 'é'\n");
        let splices = [
            Splice::replace(5..12, "3"),
            Splice::replace(7..8, "-"),
            Splice::insert(5, "f"),
            Splice::insert(5, "g"),
            source.blank(18..22),
        ];
        assert_eq!(source.spliced(splices), "a = (fg3\n)\nb =     \n");
        assert_eq!([8, 9].map(|offset| source.line_of(offset)), [1, 2]);
        assert_eq!([0, 2, 5].map(|line| source.line(line)), [None, Some("  2)"), None]);
    }

    #[test]
    fn walks_a_node_and_nothing_beside_it() {
        let source = PYTHON.parse("f(a, # why\n b)\nc\n");
        let list = source.root().all(Tag::Arguments).next().unwrap();
        let parts: Vec<_> = list.children().map(Node::text).collect();
        let below: Vec<_> = list.descendants().skip(1).map(Node::text).collect();
        assert_eq!(parts, ["a", "b"]);
        assert_eq!(below, ["(", "a", ",", "# why", "b", ")"]);
        assert_eq!(list.ancestors().last(), Some(source.root()));
    }
}
