//! Changes to whole statements: one dropped, a test settled, a loop reversed, a result kept, rows made separate.

use super::proposer::Proposer;
use crate::syntax::edits::edit::Branch;
use crate::syntax::edits::edit::EditKind::{Bypass, Direction, Memo, Print, Removal, Table};
use crate::syntax::edits::operands::shifted;
use crate::syntax::edits::variables::Variable;
use crate::syntax::splice::Splice;
use crate::syntax::tree::{Expression, Node, Role, Tag, Usage};

impl<'t> Proposer<'t> {
    pub(super) fn statements(&mut self, node: Node<'t>, is_in_a_program: bool) {
        let is_outermost = node.parent().is_some_and(|it| !self.only_prints(it));
        if is_in_a_program && node.is(Tag::Statement) && is_outermost && self.only_prints(node) {
            self.replace(node, "", Print, 0);
        } else if let Some(test) = node.get(Role::Condition).filter(|_| !node.is(Tag::Loop)) {
            self.settle(node, test);
        } else if self.can_go(node) {
            self.replace(node, "", Removal, 5);
        }
        if let Some(text) = (self.symbols.spelling.separate_rows)(node) {
            self.replace(node, text, Table, 0);
        }
        if node.is(Tag::For) {
            self.reverse(node);
        } else if node.is(Tag::Return) {
            self.keep_result(node);
        }
    }

    /// Makes a test go one way every time. That is no fix, but it shows what does the harm.
    fn settle(&mut self, owner: Node<'t>, test: Node<'t>) {
        // These give a name its value or its type, which the code that follows relies on.
        let binds =
            test.descendants().any(|it| it.is(Tag::Assignment) || it.text() == "instanceof");
        if binds || owner.text().starts_with("if constexpr") {
            return;
        }
        for is_true in [false, true] {
            let (before, truth) =
                (self.found.len(), self.symbols.spelling.truths[usize::from(is_true)]);
            match !is_true && self.can_go(owner) {
                true => self.replace(owner, "", Removal, 5),
                false => self.replace(test, format!("({truth})"), Bypass, 6),
            }
            for (edit, _) in &mut self.found[before..] {
                edit.settles = Some(Branch { place: test.span().start, is_true });
            }
        }
    }

    fn only_prints(&self, node: Node<'t>) -> bool {
        let is_print = |it: Node| {
            self.symbols.spelling.prints.iter().any(|start| it.text().starts_with(start))
        };
        let mut simple =
            node.all(Tag::Statement).filter(|it| !it.is_any(&[Tag::If, Tag::Loop])).peekable();
        node.is_any(&[Tag::Statement, Tag::Block])
            && simple.peek().is_some()
            && simple.all(is_print)
    }

    fn reverse(&mut self, node: Node<'t>) {
        if let Some(splices) = reversed_head(node) {
            self.rewrite(node, splices, Direction, 2);
        } else if let Some(values) = node.get(Role::Value)
            && let Some(text) = (self.symbols.spelling.reversed)(values)
        {
            self.replace(values, text, Direction, 2);
        }
    }

    fn can_go(&self, node: Node<'t>) -> bool {
        let has_company = |block: Node| {
            (block.is(Tag::Block) || block.parent().is_none()) && block.children().nth(1).is_some()
        };
        let is_needless = |effect: Node<'t>| match effect.expression() {
            Expression::Assign(left, ..) => {
                // Without its only update, a running sum could only switch something else off.
                let is_set_elsewhere = |it: &Variable| {
                    it.mentions.iter().filter(|it| it.usage() == Usage::Target).count()
                        > 1 + usize::from(it.mentions[0].usage() == Usage::Target)
                };
                let is_a_sum = |it: &Variable| {
                    effect.operator() != "=" && it.depth == 0 && !is_set_elsewhere(it)
                };
                self.symbols.variable(left).is_none_or(|it| !it.may_be_unset && !is_a_sum(it))
            }
            Expression::Call(name) => matches!(name, "sort" | "reverse" | "put" | "set"),
            _ => effect.is(Tag::Update),
        };
        let shares_a_line = node.after().is_some_and(|next| next.text() == ";");
        let is_optional = node.is(Tag::Jump)
            || node.is(Tag::If) && node.get(Role::Alternative).is_none()
            || node.is(Tag::ExpressionStatement) && node.children().next().is_some_and(is_needless);
        is_optional && !shares_a_line && node.parent().is_some_and(has_company)
    }

    /// Stores what is returned in the cell that an earlier statement returns, if nothing else does.
    fn keep_result(&mut self, node: Node<'t>) {
        let function = node.function();
        let returned =
            |statement: Node<'t>| statement.children().next().filter(|_| statement.is(Tag::Return));
        let is_written = |cell: Node<'t>| {
            let assignments = function.all(Tag::PlainAssignment).filter_map(Node::assignment);
            assignments.map(|(target, _)| target.head()).any(|name| name == cell.head())
        };
        let is_tested = |cell: Node<'t>| {
            let test = cell.ancestors().find_map(|outer| outer.get(Role::Condition));
            test.is_some_and(|it| it.descendants().any(|it| it.text() == cell.head()))
        };
        let earlier = function.descendants().take_while(|&it| it != node).filter_map(returned);
        let mut cells = earlier.filter(|&it| matches!(it.expression(), Expression::Index(..)));
        let Some((cell, value)) =
            cells.find(|&it| is_tested(it) && !is_written(it)).zip(returned(node))
        else {
            return;
        };
        let text = (self.symbols.spelling.phrases.store_and_return)(cell.text(), value.text());
        self.replace(node, text, Memo, 0);
    }
}

/// The changes that turn `for (i = a; i < b; i++)` round.
fn reversed_head(node: Node) -> Option<Vec<Splice>> {
    let start = node.get(Role::Start)?.descendants().find_map(|it| it.get(Role::Value))?;
    let (test, step) = (node.get(Role::Condition)?, node.get(Role::Step)?);
    let Expression::Binary(counter, comparison, end) = test.expression() else { return None };
    let (beyond, test_back, step_back) = match (comparison, step.operator()) {
        ("<", "++") => (1, ">=", "--"),
        ("<=", "++") => (0, ">=", "--"),
        (">", "--") => (-1, "<=", "++"),
        (">=", "--") => (0, "<=", "++"),
        _ => return None,
    };
    let name = counter.text();
    (step.children().next()?.text() == name).then(|| {
        vec![
            Splice::replace(start.span(), shifted(end, -beyond)),
            Splice::replace(test.span(), format!("{name} {test_back} {}", start.text())),
            Splice::replace(step.span(), format!("{name}{step_back}")),
        ]
    })
}
