//! What a rule is, and what it gives.

use std::fmt::Display;
use std::rc::Rc;

use crate::diagnose::evidence::trace::recording::Recording;
use crate::diagnose::evidence::{Evidence, Experiment};
use crate::diagnose::examples::in_words;
use crate::diagnose::hints::Topic;
use crate::diagnose::verdict::Verdict;
use crate::game::mistakes::{Form, MistakeKind};
use crate::model::input::Input;

/// One kind of fault. A value of the type holds the facts of one case, and displays as its message:
/// plain sentences that do not give the fix away.
pub trait Rule: Display + 'static {
    /// Its name in `--json` and in docs/rules.md.
    const ID: &'static str;
    /// The changed copy that it needs, if the solution's own answers and messages are not enough.
    const NEEDS: Option<Experiment>;
    /// The verdicts that it can explain.
    const VERDICTS: &'static [Verdict] = &[Verdict::Wrong];
    /// Why its mistake was named, if the message does not say.
    const PROOF: Option<&'static str> = None;
    /// What its hints are about. Without one, they are about its mistake or the first wrong value.
    const TOPIC: Option<Topic> = None;
    #[cfg(test)]
    const EXAMPLE: super::example::Example;

    /// A rule returns an `Option`, or a `Vec` if it can fire more than once.
    fn check(evidence: &Evidence) -> impl IntoIterator<Item = Diagnostic>;
}

/// A rule with its type erased.
#[derive(Clone, Copy)]
pub struct AnyRule {
    pub needs: Option<Experiment>,
    pub verdicts: &'static [Verdict],
    pub check: fn(&Evidence) -> Vec<Diagnostic>,
}

impl AnyRule {
    pub const fn of<R: Rule>() -> Self {
        let check = |evidence: &Evidence| R::check(evidence).into_iter().collect();
        Self { needs: R::NEEDS, verdicts: R::VERDICTS, check }
    }
}

/// How directly a diagnostic points at the fault, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Something was seen to be wrong, and the fault may be here or elsewhere. The line is not accused.
    Guess,
    /// What this line does was seen to go wrong, as in a crash, though another may have led it to.
    Symptom,
    /// A change here, with any others that are needed, makes the failure go away.
    Fix,
    /// What was seen is itself the fault: two rows that are one, or one key for two calls.
    Cause,
}

/// What a rule found. It accuses a line, names a mistake, or does both.
#[derive(Clone)]
pub struct Diagnostic {
    pub rule: &'static str,
    pub experiment: Option<Experiment>,
    pub certainty: Certainty,
    /// From 1, in the user's file.
    pub line: Option<usize>,
    /// The mistake that it proves, in a game that has that mistake.
    pub mistake: Option<MistakeKind>,
    /// Whether only the answers point to that mistake. Code can give them and work in another way.
    pub is_only_a_match: bool,
    /// The form of that mistake, where the solution answers as that very solver.
    pub form: Option<&'static Form>,
    pub topic: Option<Topic>,
    /// The variable at fault, for a hint to name.
    pub variable: Option<String>,
    /// The input whose trace shows it.
    pub traced_input: Option<Input>,
    /// That input as text, if it is not the one in the report.
    other_input: Option<String>,
    facts: Rc<dyn Display>,
    proof: Option<&'static str>,
}

impl Diagnostic {
    pub fn at<R: Rule>(line: impl Into<Option<usize>>, certainty: Certainty, facts: R) -> Self {
        Self {
            rule: R::ID,
            experiment: R::NEEDS,
            certainty,
            line: line.into(),
            mistake: None,
            is_only_a_match: false,
            form: None,
            topic: R::TOPIC,
            variable: None,
            traced_input: None,
            other_input: None,
            facts: Rc::new(facts),
            proof: R::PROOF,
        }
    }

    /// One with no line.
    pub fn naming(mistake: MistakeKind, facts: impl Rule) -> Self {
        Self::at(None, Certainty::Cause, facts).proving(mistake)
    }

    /// One with no line, from the answers alone.
    pub fn matching(mistake: MistakeKind, facts: impl Rule) -> Self {
        Self { is_only_a_match: true, ..Self::naming(mistake, facts) }
    }

    pub fn proving(self, mistake: impl Into<Option<MistakeKind>>) -> Self {
        Self { mistake: mistake.into(), ..self }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub fn of_variable(self, name: &str) -> Self {
        Self { variable: Some(name.into()), ..self }
    }

    pub fn in_form(self, form: &'static Form) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Says which run the facts are from.
    pub fn seen_in(self, recording: &Recording, evidence: &Evidence) -> Self {
        let other_input = (!evidence.trace.is_first(recording)).then(|| recording.input_text());
        Self { other_input, ..self.showing(recording) }
    }

    /// Says that the facts are from another input than the one in the report.
    pub fn on(self, input: &Input) -> Self {
        Self { other_input: Some(in_words(input)), ..self }
    }

    /// Asks for this run's steps to be shown.
    pub fn showing(self, recording: &Recording) -> Self {
        Self { traced_input: Some(recording.attempt.input.clone()), ..self }
    }

    pub fn is_on_another_input(&self) -> bool {
        self.other_input.is_some()
    }

    pub fn message(&self) -> String {
        let words = self.facts.to_string();
        match &self.other_input {
            Some(input) => format!("On {input}, {}{}", words[..1].to_lowercase(), &words[1..]),
            None => words,
        }
    }

    /// Why its mistake was named.
    pub fn proof(&self) -> String {
        self.proof.map_or_else(|| self.message(), String::from)
    }
}
