//! A file's definitions, and which of them name which.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use crate::syntax::grammar::Redefinition;
use crate::syntax::outline::{Definition, DefinitionKind, outline};
use crate::syntax::source::Source;
use crate::syntax::tree::Tag;

/// A definition is known by its place in `all`.
pub struct File<'a> {
    pub source: &'a Source,
    pub all: Vec<Definition>,
    /// Every use of a name, with its offset, in order.
    names: Vec<(usize, &'a str)>,
}

impl<'a> File<'a> {
    pub fn new(source: &'a Source) -> Self {
        let names = source.root().all(Tag::Name);
        let names = names.map(|name| (name.span().start, name.text())).collect();
        Self { source, all: outline(source), names }
    }

    pub fn functions(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&one| self.all[one].is_function())
    }

    pub fn line(&self, one: usize) -> usize {
        self.source.line_of(self.all[one].name_at)
    }

    /// A definition, by what a rewriting of the file keeps.
    pub fn find(&self, name: &str, line: usize) -> Option<usize> {
        (0..self.all.len()).find(|&one| self.all[one].name == name && self.line(one) == line)
    }

    pub fn names_in(&self, span: Range<usize>) -> impl Iterator<Item = &'a str> {
        let first = self.names.partition_point(|&(at, _)| at < span.start);
        self.names[first..].iter().take_while(move |&&(at, _)| at < span.end).map(|&(_, name)| name)
    }

    /// The names that a definition uses, which leaves out its own where it is defined.
    pub fn names_used_by(&self, one: usize) -> impl Iterator<Item = &'a str> {
        let Definition { span, name_at, .. } = &self.all[one];
        self.names_in(span.start..*name_at).chain(self.names_in(name_at + 1..span.end))
    }

    /// The class or module that a definition belongs to, even if it stands outside, as in C++.
    pub fn owner(&self, one: usize) -> Option<usize> {
        let scope = self.all[one].function().and_then(|function| function.scope.as_ref());
        let is_scope = |other: &Definition| !other.is_function() && Some(&other.name) == scope;
        scope.and_then(|_| self.all[..one].iter().rposition(is_scope)).or(self.all[one].parent)
    }

    pub fn owner_name(&self, one: usize) -> Option<&str> {
        Some(&self.all[self.owner(one)?].name)
    }

    /// The definition, and then those that it belongs to, from the innermost.
    pub fn lineage(&self, one: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(one), |&inner| self.owner(inner))
    }

    /// Whether a class names `base` before its body.
    pub fn derives_from(&self, class: usize, base: &str) -> bool {
        let Definition { name_at, body_at, .. } = self.all[class];
        self.names_in(name_at + 1..body_at).any(|name| name == base)
    }

    pub fn clash(&self, one: usize, other: usize) -> bool {
        self.all[one].name == self.all[other].name && self.owner(one) == self.owner(other)
    }

    /// A function, and the definitions that it names, directly or through others.
    pub fn reach(&self, function: usize) -> BTreeSet<usize> {
        let holders: Vec<usize> = self.lineage(function).skip(1).collect();
        let is_open = |one: usize| {
            self.all[one].kind != DefinitionKind::TraitImpl
                && !holders.iter().any(|&holder| self.clash(holder, one))
        };
        let (mut reached, mut waiting) = (BTreeSet::from([function]), vec![function]);
        let mut looked_up = HashSet::new();
        while let Some(user) = waiting.pop() {
            let owner = self.owner(user);
            for name in self.names_used_by(user).filter(|&name| looked_up.insert((owner, name))) {
                let is_meant = |&one: &usize| self.all[one].name == name && is_open(one);
                let mut meant: Vec<usize> = (0..self.all.len()).filter(is_meant).collect();
                prefer(&mut meant, |&one| self.owner(one) == owner);
                waiting.extend(meant.into_iter().filter(|&one| reached.insert(one)));
            }
        }
        reached
    }

    /// What must be left out for one of several solutions, pasted one after another, to build.
    pub fn rivals(&self, function: usize, functions: &[usize]) -> Vec<usize> {
        let own: Vec<usize> = self.lineage(function).collect();
        let solutions: BTreeSet<usize> =
            functions.iter().flat_map(|&it| self.lineage(it)).collect();
        let is_rival =
            |one: &usize| !own.contains(one) && own.iter().any(|&it| self.clash(it, *one));
        let mut rivals: Vec<usize> = solutions.iter().copied().filter(is_rival).collect();
        let rank = rivals.iter().filter(|&&rival| rival < function).count();
        let count = rivals.len() + 1;
        // Each may bring its own copy of a helper.
        for helper in (0..self.all.len()).filter(|one| count > 1 && !solutions.contains(one)) {
            let is_copy = |&one: &usize| self.clash(one, helper) && self.are_alike(one, helper);
            let copies: Vec<usize> = (0..self.all.len()).filter(is_copy).collect();
            let distance =
                |&&copy: &&usize| self.all[copy].name_at.abs_diff(self.all[function].name_at);
            let nearest = copies.iter().min_by_key(distance);
            let kept = if copies.len() == count { copies.get(rank) } else { nearest };
            rivals.extend(kept.filter(|&&kept| kept != helper).map(|_| helper));
        }
        rivals
    }

    /// Whether two definitions of one name cannot both stand.
    fn are_alike(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.all[one], &self.all[other]);
        match self.source.grammar().redefinition {
            Redefinition::Overloads => one.parameters() == other.parameters(),
            Redefinition::Reopens => one.is_function() && other.is_function(),
            Redefinition::Never => true,
        }
    }
}

/// Keeps the items that pass a test, unless none does.
pub fn prefer<T>(items: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if items.iter().any(&passes) {
        items.retain(passes);
    }
}
