//! Collects edits. Each kind of edit adds its own methods, in its own file.

use crate::syntax::edits::edit::{Change, Edit, EditKind};
use crate::syntax::edits::symbols::Symbols;
use crate::syntax::splice::{Splice, covers};
use crate::syntax::tree::{Expression, Node};

/// Edits are alike if they do the same, or the reverse, to the same name in one function.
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

    /// Proposes changes, the first of which is within `node`. Any outside its host are always on.
    pub fn rewrite(&mut self, node: Node<'t>, splices: Vec<Splice>, kind: EditKind, rarity: u8) {
        let Some(host) = self.symbols.host(node) else { return };
        let (old, new) = (&self.symbols.source.text()[splices[0].span.clone()], &splices[0].text);
        if splices.len() == 1 && old == new {
            return;
        }
        let mut texts = [old.to_owned(), new.clone()];
        texts.sort();
        if matches!(kind, EditKind::Direction | EditKind::ZeroStart | EditKind::Memo) {
            texts = Default::default();
        }
        let likeness = (node.function().span().start, kind, texts, self.subject(node).into());
        let change = |splice: Splice| Change {
            host: covers(&host.span, &splice.span).then(|| host.clone()),
            splice,
        };
        let changes = splices.into_iter().map(change).collect();
        self.found.push((Edit { kind, rarity, changes }, likeness));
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
