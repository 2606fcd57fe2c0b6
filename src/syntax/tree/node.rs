//! A node, and the ways from it to others.

use std::iter::successors;
use std::ops::Range;

use super::build::{NodeData, Tree};
use super::captures::{Role, Tag};

/// A piece of a parsed text.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    place: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} at {:?}", self.kind(), self.span())
    }
}

impl<'t> Node<'t> {
    /// The node of the whole text.
    pub fn root_of(tree: &'t Tree) -> Self {
        Self { tree, place: 0 }
    }

    fn at(self, place: usize) -> Self {
        Self { place, ..self }
    }

    fn data(self) -> &'t NodeData {
        &self.tree.nodes[self.place]
    }

    /// Whether the query gave it this tag.
    pub fn is(self, tag: Tag) -> bool {
        self.data().tags.has(tag)
    }

    /// Whether it has any of these tags.
    pub fn is_any(self, tags: &[Tag]) -> bool {
        tags.iter().any(|&tag| self.is(tag))
    }

    /// The node that has this role in it.
    pub fn get(self, role: Role) -> Option<Self> {
        self.tree.roles.get(&(self.place, role)).map(|&place| self.at(place))
    }

    /// Whether it has this role in its parent.
    pub fn has_role(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.get(role) == Some(self))
    }

    /// Whether its parent has this tag.
    pub fn is_in(self, tag: Tag) -> bool {
        self.parent().is_some_and(|parent| parent.is(tag))
    }

    /// Its code.
    pub fn text(self) -> &'t str {
        &self.tree.text[self.span()]
    }

    /// The code before it on its first line.
    pub fn line_before(self) -> &'t str {
        self.tree.text[..self.span().start].rsplit('\n').next().unwrap_or_default()
    }

    /// Where it is, in bytes.
    pub fn span(self) -> Range<usize> {
        self.data().span.clone()
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> usize {
        self.data().line
    }

    /// Whether it is this node, or inside it.
    pub fn contains(self, inner: Self) -> bool {
        (self.place..self.data().end).contains(&inner.place)
    }

    /// Whether it is more than a keyword or punctuation.
    pub fn is_named(self) -> bool {
        self.data().is_named
    }

    /// Whether it is a single word or mark.
    pub fn is_leaf(self) -> bool {
        self.data().end == self.place + 1
    }

    /// Whether it is code that the grammar could not read.
    pub fn is_error(self) -> bool {
        self.data().is_error
    }

    /// Whether the parser made it up, to get past an error.
    pub fn is_missing(self) -> bool {
        self.data().is_missing
    }

    /// Whether anything in it is an error, or is missing.
    pub fn has_error(self) -> bool {
        self.data().has_error
    }

    /// None for the root.
    pub fn parent(self) -> Option<Self> {
        (self.place > 0).then(|| self.at(self.data().parent))
    }

    /// The nodes around it, from its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    /// The innermost function around it, or else the root.
    pub fn function(self) -> Self {
        self.at(self.data().function)
    }

    /// This node and all below it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (self.place..self.data().end).map(move |place| self.at(place))
    }

    /// Those of its descendants that have this tag.
    pub fn all(self, tag: Tag) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.is(tag))
    }

    /// Where this name is used within it, in order.
    pub fn uses_of(self, name: &str) -> impl DoubleEndedIterator<Item = Self> + use<'t> {
        let all = self.tree.uses.get(name).map_or(&[][..], Vec::as_slice);
        let [first, end] =
            [self.place, self.data().end].map(|limit| all.partition_point(|&it| it < limit));
        all[first..end].iter().map(move |&place| self.at(place))
    }

    /// Its children, without punctuation, keywords and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.all_children().filter(|child| child.is_significant())
    }

    /// Its children, of whatever kind.
    pub fn all_children(self) -> impl Iterator<Item = Self> {
        successors((!self.is_leaf()).then(|| self.at(self.place + 1)), |child| child.after())
    }

    /// The next of its parent's [`children`](Self::children).
    pub fn next(self) -> Option<Self> {
        successors(self.after(), |it| it.after()).find(|it| it.is_significant())
    }

    /// The one before it.
    pub fn previous(self) -> Option<Self> {
        successors(self.before(), |it| it.before()).find(|it| it.is_significant())
    }

    /// The sibling just after it, even if that is punctuation.
    pub fn after(self) -> Option<Self> {
        let end = self.data().end;
        (end < self.parent()?.data().end).then(|| self.at(end))
    }

    /// The sibling just before it, even if that is punctuation.
    pub fn before(self) -> Option<Self> {
        Some(self.at(self.data().previous)).filter(|sibling| sibling.place > 0)
    }

    fn is_significant(self) -> bool {
        let is_noise = self.data().is_extra || self.is(Tag::Punctuation);
        self.is_error() || self.is_named() && !is_noise
    }

    /// The grammar's own name for it. Only a language's folder may look at this.
    pub fn kind(self) -> &'t str {
        self.tree.grammar.node_kind_for_id(self.data().kind).unwrap_or_default()
    }

    /// The child to which the grammar gives this name. Only a language's folder may ask.
    pub fn field(self, name: &str) -> Option<Self> {
        let field = self.tree.grammar.field_id_for_name(name)?.get();
        self.all_children().find(|child| child.data().field == Some(field))
    }

    /// The code of that child.
    pub fn field_text(self, name: &str) -> Option<&'t str> {
        self.field(name).map(Self::text)
    }
}
