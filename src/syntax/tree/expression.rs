//! What an expression is, and what it is used for.

use std::iter::successors;

use super::captures::{Role, Tag};
use super::node::Node;

const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

/// An expression, taken apart.
#[derive(Clone, Copy)]
pub enum Expression<'t> {
    /// A variable.
    Name,
    /// A whole number, with its sign.
    Literal(i64),
    /// Parentheses, or another wrapper that changes nothing.
    Group(Node<'t>),
    /// The operator and its operand.
    Unary(&'t str, Node<'t>),
    /// Arithmetic, logic or a comparison.
    Binary(Node<'t>, &'t str, Node<'t>),
    /// The target, the operator and the value.
    Assign(Node<'t>, &'t str, Node<'t>),
    /// The last word of what is called.
    Call(&'t str),
    /// The table and its last key.
    Index(Node<'t>, Node<'t>),
    /// The word after the dot.
    Member(&'t str),
    /// Anything else.
    Other,
}

/// What an expression is used for.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage<'t> {
    /// It is written to.
    Target,
    /// It is indexed, called, or has a member taken.
    Base,
    /// An index, or the size of an array.
    Index,
    /// An argument of this call.
    Argument(Node<'t>),
    /// An operand of `+` or `-`.
    Term,
    /// An operand of something that binds tighter.
    Factor,
    /// The left side of a comparison.
    ComparedLeft,
    /// The right side of one.
    ComparedRight,
    /// Only its truth matters.
    Condition,
    /// It is given to a variable or a cell, or fills a list.
    Stored,
    /// It is a function's result.
    Returned,
    /// Anything else.
    Other,
}

/// A call of something that has a name.
pub struct NamedCall<'t> {
    pub receiver: Option<Node<'t>>,
    pub name: &'t str,
    pub arguments: Vec<Node<'t>>,
}

impl<'t> Node<'t> {
    /// What it is, for a `match`.
    pub fn expression(self) -> Expression<'t> {
        self.known_expression().unwrap_or(Expression::Other)
    }

    fn known_expression(self) -> Option<Expression<'t>> {
        let (first, last) = (|| self.children().next(), || self.children().last());
        let last_word = |node: Self| node.name().unwrap_or(node.text());
        Some(match () {
            () if self.is(Tag::Variable) => Expression::Name,
            () if self.is(Tag::Number) => Expression::Literal(self.whole_number()?),
            () if self.is(Tag::Group) => Expression::Group(last()?),
            () if self.is(Tag::Unary) => match self.whole_number() {
                Some(number) => Expression::Literal(number),
                None => Expression::Unary(self.operator(), last()?),
            },
            () if self.is(Tag::Binary) => Expression::Binary(first()?, self.operator(), last()?),
            () if self.is(Tag::PlainAssignment) => {
                Expression::Assign(self.get(Role::Target)?, self.operator(), self.get(Role::Value)?)
            }
            () if self.is(Tag::Call) => Expression::Call(last_word(self.get(Role::Callee)?)),
            () if self.is(Tag::Index) => {
                let keys = last().filter(|it| it.is(Tag::Keys)).unwrap_or(self);
                Expression::Index(first()?, keys.children().last()?)
            }
            () if self.is(Tag::Member) => Expression::Member(last_word(last()?)),
            () => return None,
        })
    }

    fn whole_number(self) -> Option<i64> {
        let plain = self.text().trim_end_matches(['l', 'L']);
        let (digits, zeros) = plain.split_once('e').unwrap_or((plain, "0"));
        10_i64.checked_pow(zeros.parse().ok()?)?.checked_mul(digits.parse().ok()?)
    }

    /// What the code around it uses it for.
    pub fn usage(self) -> Usage<'t> {
        use Expression::{Assign, Binary, Group, Index, Member, Unary};
        let Some(parent) = self.parent() else { return Usage::Other };
        match parent.expression() {
            _ if self.has_role(Role::Condition) => Usage::Condition,
            Group(_) => parent.usage(),
            Unary("!" | "not", _) | Binary(_, "&&" | "||" | "and" | "or", _) => Usage::Condition,
            Binary(_, "+" | "-", _) => Usage::Term,
            Binary(left, ..) if parent.is_comparison() && left == self => Usage::ComparedLeft,
            Binary(..) if parent.is_comparison() => Usage::ComparedRight,
            Unary("-", _) | Binary(_, "*" | "/" | "//" | "%" | "**", _) => Usage::Factor,
            Assign(_, _, value) if value == self => Usage::Stored,
            Assign(..) => Usage::Target,
            Index(_, key) if key == self => Usage::Index,
            Index(..) | Expression::Call(_) | Member(_) => Usage::Base,
            _ if self.is(Tag::Size) || parent.is_any(&[Tag::Keys, Tag::Slice]) => Usage::Index,
            _ if parent.is(Tag::Arguments) => parent.parent().map_or(Usage::Other, Usage::Argument),
            _ if parent.is(Tag::Declarator) && self.has_role(Role::Value) => Usage::Stored,
            _ if parent.is(Tag::List) => Usage::Stored,
            _ if parent.is(Tag::Return) => Usage::Returned,
            _ if parent.is_any(&[Tag::Update, Tag::Pattern, Tag::Pointer]) => Usage::Target,
            _ if parent.is_any(&[Tag::Tuple, Tag::Conditional]) => parent.usage(),
            _ => Usage::Other,
        }
    }

    /// Its own first keyword or mark, which is the operator if it has one.
    pub fn operator_token(self) -> Option<Self> {
        self.all_children().find(|child| !child.is_named())
    }

    /// The text of that token, or an empty text.
    pub fn operator(self) -> &'t str {
        self.operator_token().map_or("", Self::text)
    }

    /// Whether it compares two values in any way.
    pub fn is_comparison(self) -> bool {
        self.is(Tag::Binary) && COMPARISONS.contains(&self.operator())
    }

    /// Whether it asks which of two values is larger.
    pub fn is_ordering(self) -> bool {
        self.is(Tag::Binary) && matches!(self.operator(), "<" | ">" | "<=" | ">=")
    }

    /// Whether it adds or subtracts two values.
    pub fn is_sum(self) -> bool {
        self.is(Tag::Binary) && matches!(self.operator(), "+" | "-")
    }

    /// Whether it is the name of a variable, a function or a field, and not of a type.
    pub fn names_a_value(self) -> bool {
        self.is_any(&[Tag::Variable, Tag::Property])
    }

    /// The next node on the way from a declarator, a member or a definition to its name.
    pub fn towards_name(self) -> Option<Self> {
        let field = || self.member().map(|(_, field)| field);
        self.get(Role::Name).or_else(|| self.get(Role::Target)).or_else(field)
    }

    /// The name that it comes down to: `dp` in `self.dp`, in `*dp[9]` and in `dp = 0`.
    pub fn name(self) -> Option<&'t str> {
        let mut way = successors(Some(self), |node| node.towards_name());
        way.find(|node| node.names_a_value()).map(Self::text)
    }

    /// The name that an expression takes its value from: `dp` in `-dp[i][j]`, `f` in `self.f(i)`.
    pub fn head(self) -> &'t str {
        match self.expression() {
            Expression::Call(name) | Expression::Member(name) => name,
            Expression::Group(inner) | Expression::Unary(_, inner) => inner.head(),
            Expression::Index(table, _) => table.head(),
            _ => self.text(),
        }
    }

    /// The object and the field of `object.field`.
    pub fn member(self) -> Option<(Self, Self)> {
        let mut children = self.is(Tag::Member).then(|| self.children())?;
        Some((children.next()?, children.last()?))
    }

    /// The table and the keys of `table[keys]`.
    pub fn index(self) -> Option<(Self, Vec<Self>)> {
        let mut children = self.is(Tag::Index).then(|| self.children())?;
        let table = children.next()?;
        let keys = children.flat_map(|key| key.items(Tag::Keys));
        Some((table, keys.flat_map(|key| key.items(Tag::Braces)).collect()))
    }

    /// Its children if it has this tag, and otherwise the node itself.
    pub fn items(self, list: Tag) -> Vec<Self> {
        if self.is(list) { self.children().collect() } else { vec![self] }
    }

    /// The target and the value of an assignment.
    pub fn assignment(self) -> Option<(Self, Self)> {
        self.is(Tag::Assignment).then(|| self.target_and_value())?
    }

    /// The target and the value of an assignment, a binding or an iteration.
    pub fn target_and_value(self) -> Option<(Self, Self)> {
        self.get(Role::Target).zip(self.get(Role::Value))
    }

    /// Its parts, if it calls something by name.
    pub fn call(self) -> Option<NamedCall<'t>> {
        let callee = self.is(Tag::Call).then(|| self.get(Role::Callee))??;
        let receiver = self.get(Role::Receiver).or(callee.member().map(|(object, _)| object));
        Some(NamedCall { receiver, name: callee.name()?, arguments: self.arguments() })
    }

    /// What a call or a constructor is given.
    pub fn arguments(self) -> Vec<Self> {
        let list = self.children().find(|it| it.is_any(&[Tag::Arguments, Tag::Generator]));
        list.map_or_else(Vec::new, |list| list.items(Tag::Arguments))
    }

    /// A function's list of parameters, or its only parameter if that has no list.
    pub fn parameter_list(self) -> Option<Self> {
        successors(Some(self), |it| it.get(Role::Name)).find_map(|it| it.get(Role::Parameters))
    }

    /// A function's parameters.
    pub fn parameters(self) -> Vec<Self> {
        let items =
            |list: Self| if list.is_leaf() { vec![list] } else { list.children().collect() };
        self.parameter_list().map_or_else(Vec::new, items)
    }
}
