//! What a report offers beside its findings: the perfect game, and what to do next.

use super::parts::{LONGEST_SHOWN, text_of};
use super::{PerfectGame, Suggestion};
use crate::diagnose::evidence::answers::Misprint;
use crate::diagnose::examples;
use crate::diagnose::report::Report;
use crate::diagnose::verdict::{Judgement, Verdict};
use crate::game::exercise::CodeLanguage;
use crate::game::lesson::Formulation;
use crate::game::mistakes::{Flaw, MistakeKind};
use crate::game::verdict::verdict;
use crate::game::{AnyGame, QUIETLY};
use crate::games::CATALOGUE;
use crate::lang::Language;
use crate::model::input::Input;
use crate::teach::narration::{perfect_game, tally};

impl Report {
    /// The failing input, if it is short enough.
    fn input_to_study(&self) -> Option<&Input> {
        let Judgement::Failed(failure) = &self.judgement else { return None };
        let attempt = &failure.attempt;
        // Neither a lesson nor a game says why code crashes or hangs, or what it left behind.
        let is_of_use = attempt.answer.is_some() && self.judgement.after().is_empty();
        Some(&attempt.input).filter(|input| is_of_use && input.row().len() <= LONGEST_SHOWN)
    }

    pub(super) fn perfect_game(&self) -> Option<PerfectGame> {
        let input = self.input_to_study().filter(|_| self.judgement.verdict() == Verdict::Wrong)?;
        let game = self.task.game?;
        let line = perfect_game(game.open(input.clone(), QUIETLY).ok()?.as_ref()).ok()?;
        let moves =
            line.iter().map(|step| [step.sentence(&game.info), tally(game.contest, step.scores)]);
        let result = verdict(&game.info, &game.solve(input, QUIETLY).ok()?);
        Some(PerfectGame { input: text_of(input), moves: moves.collect(), result })
    }

    pub(super) fn suggestions(&self) -> Vec<Suggestion> {
        let Some(game) = self.task.game else { return Vec::new() };
        let misprint = self.diagnosis.answers.comparison.as_ref().and_then(|it| it.misprint);
        if let (Some(Misprint::OtherJudge(judge)), []) =
            (misprint, &*self.diagnosis.ranked.mistakes)
        {
            return vec![Suggestion::Judge { judge: judge.name() }];
        }
        if self.judgement.is_unfinished() || self.diagnosis.is_not_started {
            let input = text_of(&examples::plain(&self.task));
            let explain = Suggestion::Explain {
                input: Some(input.clone()),
                mistake: None,
                formulation: None,
            };
            return vec![Suggestion::Play { input }, explain];
        }
        let mut suggestions = self.explanations(game);
        suggestions
            .extend(self.input_to_study().map(|input| Suggestion::Play { input: text_of(input) }));
        if let Judgement::Passed = self.judgement {
            let leanest = game.exercise.stages.iter().find(|stage| stage.name == "one-row");
            let leanest = leanest.filter(|_| self.diagnosis.keeps_a_table && self.has_model_code());
            suggestions.extend(leanest.map(|stage| Suggestion::LessSpace { stage: stage.name }));
            if std::ptr::eq(game, &CATALOGUE[0]) {
                suggestions.push(Suggestion::Variations { input: game.info.example });
            }
            let mut later =
                CATALOGUE.iter().map(|it| &it.info).skip_while(|it| it.number != game.info.number);
            suggestions.extend(later.nth(1).map(|next| Suggestion::NextGame {
                number: next.number,
                slug: next.slug,
                title: next.title,
            }));
        }
        suggestions
    }

    /// Whether the model solutions come in the user's language.
    fn has_model_code(&self) -> bool {
        self.source.as_ref().is_some_and(|it| CodeLanguage::named(Language::of(it).name).is_some())
    }

    fn explanations(&self, game: &AnyGame) -> Vec<Suggestion> {
        let first = self.diagnosis.ranked.mistakes.first().map(|named| named.flaw);
        let starts_with = |flaw: Flaw| {
            game.exercise.stages.iter().any(|it| it.mistake == Some(flaw.mistake.kind))
        };
        if first.is_some_and(starts_with) && self.has_model_code() {
            return vec![Suggestion::Stages { input: self.input_to_study().map(text_of) }];
        }
        let explain = |input: Option<&Input>, mistake, formulation| Suggestion::Explain {
            input: input.map(text_of),
            mistake,
            formulation,
        };
        let input = self.input_to_study().filter(|input| input.size() <= game.info.lesson_limit);
        let own = (self.diagnosis.trace.formulation)
            .filter(|own| *own != Formulation::Margin && game.formulations.contains(own));
        let example = (own.is_some() && input.is_none()).then(|| examples::plain(&self.task));
        // A mistake that was not matched to one of its forms would be shown in somebody else's.
        let has_one_form = [MistakeKind::NoMemo, MistakeKind::CarriesScores];
        let flaw = first.filter(|it| it.form.is_some() || has_one_form.contains(&it.mistake.kind));
        let shown_on = input.filter(|input| {
            flaw.and_then(|flaw| flaw.form).is_some_and(|form| self.task.defeats(form, input))
        });
        let mistake = flaw.map(|flaw| explain(shown_on, Some(flaw.to_string()), None));
        let method = input.or(example.as_ref()).filter(|_| shown_on.is_none() || own.is_some());
        mistake.into_iter().chain(method.map(|input| explain(Some(input), None, own))).collect()
    }
}
