//! Which of a file's functions are solutions, and which only share a solution's name.

use super::file::{File, prefer};
use super::sites::{Purpose, plain};
use crate::game::info::Takes;
use crate::model::words::excerpt;
use crate::syntax::grammar::Redefinition;
use crate::syntax::outline::{Definition, DefinitionKind, Header};
use crate::syntax::source::Source;
use crate::syntax::tree::{Node, Tag};

/// The class that judges ask for.
pub const SOLUTION: &str = "Solution";
/// No real file has more, and each is compared with every other.
const MOST_CANDIDATES: usize = 64;

/// A function, by its place in the outline, and what it would answer.
pub type Candidate = (Purpose, usize);

impl<'a> File<'a> {
    /// The file, with a solution that a syntax error hides if it has no other.
    pub fn with_hidden_definitions(source: &'a Source) -> Self {
        let mut file = Self::new(source);
        if source.root().has_error() && file.named().is_empty() {
            file.add_hidden_definition();
        }
        file
    }

    /// The functions that have a judge's name.
    pub fn named(&self) -> Vec<Candidate> {
        let candidate = |one: usize| Some((Purpose::named(&self.all[one].name)?, one));
        // Other problems with the same names take a grid.
        let takes_a_grid = |&(purpose, one): &Candidate| {
            let parameters = self.all[one].parameters().concat().to_lowercase().replace(' ', "");
            purpose.is_score()
                && ["[][]", "<vector", "[list", "**"].iter().any(|it| parameters.contains(it))
        };
        let named = self.functions().filter_map(candidate).filter(|one| !takes_a_grid(one));
        named.take(MOST_CANDIDATES).collect()
    }

    /// Leaves out the candidates that serve another: helpers, overloads and base classes.
    pub fn keep_solutions(&self, found: &mut Vec<Candidate>) {
        prefer(found, |&(purpose, one)| self.takes_arguments_of(one, purpose));
        prefer(found, |&(_, one)| {
            self.owner(one).is_none_or(|it| self.all[it].kind != DefinitionKind::TraitImpl)
        });
        let everything: Vec<usize> = found.iter().map(|&(_, one)| one).collect();
        let helpers: Vec<Vec<usize>> = everything.iter().map(|&it| self.helpers_of(it)).collect();
        let serves = |helper: usize, user: usize| helpers[user].contains(&everything[helper]);
        prefer(found, |&(_, one)| {
            let place = everything.iter().position(|&it| it == one).unwrap_or(0);
            !(0..everything.len()).any(|user| serves(place, user) && !serves(user, place))
        });
        prefer(found, |&(_, one)| self.all[one].function().is_some_and(|it| !it.is_abstract));
        if self.source.grammar().redefinition == Redefinition::Overloads {
            prefer(found, |&(_, one)| {
                !everything.iter().any(|&other| other != one && self.clash(other, one))
                    || self.all[one].parameters().iter().all(|it| has_the_usual_type(it))
            });
        }
    }

    /// The functions that `user` calls, or overrides.
    fn helpers_of(&self, user: usize) -> Vec<usize> {
        let reached = self.reach(user);
        let mut named: Vec<&str> = reached.iter().flat_map(|&it| self.names_used_by(it)).collect();
        // A field or a base class is named outside the method.
        let in_its_class: Vec<&str> =
            self.owner(user).into_iter().flat_map(|class| self.names_used_by(class)).collect();
        named.sort_unstable();
        let is_helper = |&one: &usize| {
            let is_called = named.binary_search(&&*self.all[one].name).is_ok();
            match self.owner_name(one) {
                _ if self.clash(one, user) => false,
                owner if owner == self.owner_name(user) => {
                    is_called && self.owner(one) == self.owner(user)
                }
                Some(SOLUTION) => false,
                Some(class) => {
                    self.owner(user).is_some_and(|own| self.derives_from(own, class))
                        || is_called && (named.contains(&class) || in_its_class.contains(&class))
                }
                None => is_called,
            }
        };
        self.functions().filter(is_helper).collect()
    }

    pub fn takes_arguments_of(&self, one: usize, purpose: Purpose) -> bool {
        let Some(Header { parameters: Some(parameters), .. }) = self.all[one].function() else {
            return true;
        };
        let signature = &purpose.game().info.signature;
        let has_lengths = self.source.grammar().passes_lengths && signature.takes != Takes::Number;
        parameters.len() == signature.arguments.len() * if has_lengths { 2 } else { 1 }
            || purpose.is_score() && parameters.len() == 2
    }

    /// The functions with a purpose's arguments that no other such function calls.
    pub fn outermost_callers(&self, purpose: Purpose) -> Vec<Candidate> {
        let fits = |&one: &usize| {
            let name = &*self.all[one].name;
            !["main", "Main", "__init__", "constructor"].contains(&name)
                && self.owner_name(one) != Some(name)
                && self.takes_arguments_of(one, purpose)
        };
        let mut found =
            self.functions().filter(fits).take(MOST_CANDIDATES).map(|one| (purpose, one)).collect();
        self.keep_solutions(&mut found);
        found
    }

    /// Whether the candidates are one function, written in several ways between `#if` lines.
    pub fn leaves_the_choice_to_the_preprocessor(&self, found: &[Candidate]) -> bool {
        let path = |one: usize| self.lineage(one).map(|it| &self.all[it].name);
        let branches = self.source.root().all(Tag::BranchEnd);
        let branches: Vec<usize> = branches.map(|it| it.span().start).collect();
        let are_alternatives = |&[(_, first), (_, second)]: &[Candidate; 2]| {
            let between = self.all[first].span.end..self.all[second].name_at;
            path(first).eq(path(second)) && branches.iter().any(|at| between.contains(at))
        };
        found.len() > 1 && found.array_windows().all(are_alternatives)
    }

    /// A syntax error can hide a definition, and the compiler's message is then the useful answer.
    /// This adds what the tokens suggest to the outline.
    fn add_hidden_definition(&mut self) {
        let source = self.source;
        let tokens: Vec<Node> = source.tokens().collect();
        let defined = |[before, name, after]: &[Node; 3]| {
            name.is(Tag::Name)
                && !matches!(before.text(), "." | "(" | "->")
                && matches!(after.text(), "(" | "=")
                && Purpose::named(name.text()).is_some()
        };
        let Some(place) = tokens.array_windows().position(defined) else { return };
        let mut add = |name: Node, kind, parent| {
            let (name_at, body_at) = (name.span().start, name.span().end);
            let (name, span) = (name.text().to_owned(), name_at..source.text().len());
            self.all.push(Definition { name, kind, span, name_at, body_at, parent });
            self.all.len() - 1
        };
        let opens_a_class = |[word, _]: &&[Node; 2]| matches!(word.text(), "class" | "impl");
        let class = tokens[..=place].array_windows().rfind(opens_a_class);
        let parent = class.map(|&[_, name]| add(name, DefinitionKind::Class, None));
        add(tokens[place + 1], DefinitionKind::Function(Header::default()), parent);
    }

    /// A note on functions such as `stoneGame2`, which a user may have expected to be checked.
    pub fn note_on_lookalikes(&self, taken: &[usize]) -> Option<String> {
        let reached: Vec<usize> = taken.iter().flat_map(|&one| self.reach(one)).collect();
        let name = |one: usize| &*self.all[one].name;
        let is_lookalike = |&one: &usize| {
            !reached.contains(&one)
                && taken.iter().all(|&entry| name(one) != name(entry))
                && taken.iter().any(|&entry| plain(name(one)).starts_with(&plain(name(entry))))
        };
        let names: Vec<&str> = self.functions().filter(is_lookalike).map(name).collect();
        (!names.is_empty()).then(|| {
            let (taken, others) = (name(taken[0]), excerpt(&names.join("`, `"), 200));
            format!("We checked `{taken}`, not `{others}`. The judge would make the same choice.")
        })
    }
}

/// Whether a parameter is an `int`, or a row of them.
fn has_the_usual_type(parameter: &str) -> bool {
    let bare = ["const ", "final ", "std::", " "]
        .iter()
        .fold(parameter.to_owned(), |text, word| text.replace(word, ""));
    bare.starts_with("vector<int>") || bare.starts_with("int") && !bare.contains("][")
}
