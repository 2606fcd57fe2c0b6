//! Collects edits. Each kind of edit adds its own methods, in its own file.

use crate::syntax::edits::edit::{Change, Edit, EditHost, EditKind};
use crate::syntax::edits::symbols::Symbols;
use crate::syntax::splice::{Splice, covers};
use crate::syntax::tree::{Expression, Node};

/// Edits are alike if they do the same, or the reverse, to code of one [`outline`] in one function.
pub type Likeness = (usize, EditKind, [String; 2], String);

pub struct Proposer<'t> {
    pub symbols: Symbols<'t>,
    pub found: Vec<(Edit, Likeness)>,
}

impl<'t> Proposer<'t> {
    /// Proposes `text` in the place of a node.
    pub fn replace(&mut self, node: Node<'t>, text: impl Into<String>, kind: EditKind, rarity: u8) {
        self.rewrite(node, vec![Splice::replace(node.span(), text)], kind, rarity);
    }

    /// Proposes a new line before a statement.
    pub fn insert(&mut self, before: Node<'t>, line: &str, kind: EditKind, rarity: u8) {
        let (start, indent) = (before.span().start, before.line_before());
        if indent.trim().is_empty() {
            let splice = Splice::insert(start, format!("{line}\n{indent}"));
            let host = EditHost { span: start..start, is_statement: true };
            self.add(before, host, vec![splice], kind, rarity);
        }
    }

    /// Proposes changes, the first of which is within `node`. Any outside its host are always on.
    pub fn rewrite(&mut self, node: Node<'t>, splices: Vec<Splice>, kind: EditKind, rarity: u8) {
        if let Some(host) = self.symbols.host(node) {
            self.add(node, host, splices, kind, rarity);
        }
    }

    fn add(
        &mut self,
        node: Node<'t>,
        host: EditHost,
        splices: Vec<Splice>,
        kind: EditKind,
        rarity: u8,
    ) {
        let (old, new) = (&self.symbols.source.text()[splices[0].span.clone()], &splices[0].text);
        if splices.len() == 1 && old == new {
            return;
        }
        let mut texts = [old, new].map(outline);
        texts.sort();
        if matches!(kind, EditKind::Direction | EditKind::Memo) {
            texts = Default::default();
        }
        let function = node.function().span();
        let likeness = (function.start, kind, texts, self.subject(node).into());
        let change = |splice: Splice| Change {
            host: covers(&host.span, &splice.span).then(|| host.clone()),
            splice,
        };
        let changes = splices.into_iter().map(change).collect();
        self.found.push((Edit { kind, rarity, changes, settles: None, function }, likeness));
    }

    /// The name that a node has to do with: what it is added to, or is an index or argument of.
    fn subject(&self, node: Node<'t>) -> &'t str {
        let name = |outer: Node<'t>| match outer.expression() {
            Expression::Binary(_, "+" | "-", right) if !node.is_named() => Some(right.head()),
            Expression::Index(..) | Expression::Call(_) if node.is_named() => Some(outer.head()),
            _ => None,
        };
        let name = node.ancestors().take(3).find_map(name).unwrap_or_default();
        // `max` and `min` are one subject, so that they can change places.
        if name.ends_with("min") || name.ends_with("max") { "" } else { name }
    }
}

/// Code without its indices and its arguments, in which like places differ.
fn outline(code: &str) -> String {
    let (mut outline, mut depth) = (String::new(), 0);
    for letter in code.chars() {
        match letter {
            '[' | '(' if depth > 0 || outline.ends_with(char::is_alphanumeric) => depth += 1,
            ']' | ')' if depth > 0 => depth -= 1,
            _ if depth == 0 => outline.push(letter),
            _ => {}
        }
    }
    outline
}
