//! Parses a text, runs its language's query, and keeps the result as a flat list of nodes.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use tree_sitter::{Parser, Query, QueryCursor, StreamingIterator};

use super::captures::{Role, Tag, Tags};

/// Deeper nodes get no tags, since a query takes time in proportion to the depth at each node.
const DEEPEST_TAGGED: u32 = 1_000;

/// A tree-sitter grammar, and the query that classifies its nodes.
pub struct NodeQuery {
    grammar: fn() -> tree_sitter::Language,
    text: &'static str,
    /// Compiling takes milliseconds, so it is done once, and only for a language that is used.
    compiled: OnceLock<(Query, Vec<CaptureMeaning>)>,
}

/// What a capture says of its node.
#[derive(Clone, Copy)]
enum CaptureMeaning {
    Tags(Tags),
    Role(Role),
}

impl NodeQuery {
    /// `text` may use only the capture names of [`Tag`] and [`Role`].
    pub const fn new(grammar: fn() -> tree_sitter::Language, text: &'static str) -> Self {
        Self { grammar, text, compiled: OnceLock::new() }
    }

    fn compiled(&self) -> &(Query, Vec<CaptureMeaning>) {
        let meaning = |capture: &&str| {
            let role = Role::ALL.iter().find(|(_, name)| name == capture);
            (role.map(|&(role, _)| CaptureMeaning::Role(role)))
                .or_else(|| Tags::of_capture(capture).map(CaptureMeaning::Tags))
                .unwrap_or_else(|| panic!("@{capture} is not a shared capture"))
        };
        self.compiled.get_or_init(|| {
            let query = Query::new(&(self.grammar)(), self.text)
                .unwrap_or_else(|error| panic!("the query does not suit its grammar: {error}"));
            let meanings = query.capture_names().iter().map(meaning).collect();
            (query, meanings)
        })
    }

    /// The names of the captures that the query uses.
    #[cfg(test)]
    pub fn captures(&self) -> &[&str] {
        self.compiled().0.capture_names()
    }
}

/// A text and its nodes. A node is known by its place in `nodes`, where it comes before its
/// descendants.
#[derive(Debug)]
pub struct Tree {
    pub(super) grammar: tree_sitter::Language,
    pub(super) text: String,
    pub(super) nodes: Vec<NodeData>,
    pub(super) roles: FxHashMap<(usize, Role), usize>,
    /// The places at which each name occurs, in order.
    pub(super) uses: FxHashMap<String, Vec<usize>>,
}

#[derive(Debug)]
pub(super) struct NodeData {
    pub span: Range<usize>,
    pub line: usize,
    pub tags: Tags,
    /// The root is its own parent.
    pub parent: usize,
    /// The place after its last descendant.
    pub end: usize,
    /// The sibling before it. The root's place stands for none.
    pub previous: usize,
    /// The innermost function around it, or else the root.
    pub function: usize,
    pub kind: u16,
    pub field: Option<u16>,
    pub is_named: bool,
    pub is_error: bool,
    pub is_missing: bool,
    pub has_error: bool,
    /// Whether it may stand anywhere, as a comment may.
    pub is_extra: bool,
}

impl Tree {
    /// Parses `text`. What the grammar does not know becomes an error node.
    pub fn new(query: &NodeQuery, text: String) -> Self {
        let (grammar, mut parser) = ((query.grammar)(), Parser::new());
        parser.set_language(&grammar).expect("the grammars suit this tree-sitter");
        let parsed = parser.parse(&text, None).expect("the parser has a grammar");
        let (nodes, places) = flattened(&parsed);
        let mut tree =
            Self { grammar, text, nodes, roles: FxHashMap::default(), uses: FxHashMap::default() };
        tree.classify(query, parsed.root_node(), &places);
        tree.link();
        tree
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn classify(
        &mut self,
        query: &NodeQuery,
        root: tree_sitter::Node,
        places: &FxHashMap<usize, usize>,
    ) {
        let ((query, meanings), mut cursor) = (query.compiled(), QueryCursor::new());
        cursor.set_max_start_depth(Some(DEEPEST_TAGGED));
        let mut matches = cursor.matches(query, root, self.text.as_bytes());
        while let Some(found) = matches.next() {
            let captures = found.captures().iter();
            let captures = captures.map(|it| (places[&it.node.id()], meanings[it.index as usize]));
            let outermost = captures.clone().map(|(place, _)| place).min().unwrap_or(0);
            for (place, meaning) in captures {
                match meaning {
                    CaptureMeaning::Tags(tags) => self.nodes[place].tags.add(tags),
                    CaptureMeaning::Role(role) => {
                        _ = self.roles.entry((outermost, role)).or_insert(place)
                    }
                }
            }
        }
    }

    /// Fills in what follows from the tags.
    fn link(&mut self) {
        for place in 0..self.nodes.len() {
            let NodeData { ref span, tags, parent, .. } = self.nodes[place];
            if tags.has(Tag::Name) {
                self.uses.entry(self.text[span.clone()].to_owned()).or_default().push(place);
            }
            let NodeData { tags, function, .. } = self.nodes[parent];
            self.nodes[place].function = if tags.has(Tag::Function) { parent } else { function };
        }
    }
}

/// The nodes, and the place of each by tree-sitter's id for it. This does not recurse, so deep
/// nesting cannot overflow the stack.
fn flattened(parsed: &tree_sitter::Tree) -> (Vec<NodeData>, FxHashMap<usize, usize>) {
    let (mut nodes, mut places, mut cursor) = (Vec::new(), FxHashMap::default(), parsed.walk());
    let (mut parent, mut previous) = (0, 0);
    loop {
        let (node, place) = (cursor.node(), nodes.len());
        places.insert(node.id(), place);
        nodes.push(NodeData {
            span: node.byte_range(),
            line: node.start_position().row + 1,
            tags: Tags::default(),
            parent,
            end: place + 1,
            previous,
            function: 0,
            kind: node.kind_id(),
            field: cursor.field_id().map(u16::from),
            is_named: node.is_named(),
            is_error: node.is_error(),
            is_missing: node.is_missing(),
            has_error: node.has_error(),
            is_extra: node.is_extra(),
        });
        if cursor.goto_first_child() {
            (parent, previous) = (place, 0);
            continue;
        }
        previous = place;
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return (nodes, places);
            }
            nodes[parent].end = nodes.len();
            (parent, previous) = (nodes[parent].parent, parent);
        }
    }
}
