//! The capture names that the queries of all languages share.
//!
//! `@call` gives a node a [`Tag`]. A dotted name gives it the shorter ones too, so that
//! `@statement.return` is also `@statement`. `@its.body` gives a node a [`Role`] in the outermost
//! node that the same pattern tags, and `@it` marks that node where it needs no other tag.
//! Tree-sitter keeps at most three captures for one node of a pattern.

macro_rules! captures {
    ($(#[doc = $about:literal])* $kind:ident { $($(#[doc = $doc:literal])* $variant:ident = $name:literal,)* }) => {
        $(#[doc = $about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind {
            $(#[doc = concat!("`@", $name, "`.")] $(#[doc = $doc])* $variant,)*
        }

        impl $kind {
            /// Each one, with its capture name.
            pub const ALL: &[(Self, &str)] = &[$((Self::$variant, $name)),*];
        }
    };
}

captures! {
    /// What a node is. It may be several things.
    Tag {
        It = "it",
        Comment = "comment",
        /// A named node that is only punctuation, such as the `?.` of `a?.[i]`.
        Punctuation = "punctuation",

        /// Any single name, even of a type or a namespace.
        Name = "name",
        /// The name of a variable or a function.
        Variable = "name.variable",
        /// A name after a dot, where the grammar tells those from variables.
        Property = "name.property",
        Number = "number",
        Boolean = "boolean",
        String = "string",
        /// A list in brackets, or a comprehension that makes one.
        List = "list",
        /// A literal that is neither a number nor a boolean.
        Object = "object",
        /// Values separated by commas.
        Tuple = "tuple",
        /// `{a, b}`, which has no type of its own.
        Braces = "tuple.braces",
        Generator = "generator",

        /// Parentheses, or another wrapper that changes nothing.
        Group = "group",
        Unary = "unary",
        /// Arithmetic, logic or a comparison.
        Binary = "binary",
        /// `++` or `--`.
        Update = "update",
        /// `*p` or `&x`.
        Pointer = "pointer",
        /// `a ? b : c`.
        Conditional = "conditional",
        /// `object.field`. Its first and last children are those two.
        Member = "member",
        /// `table[key]`. Its first child is the table.
        Index = "index",
        /// A node that holds the brackets and the keys of an index.
        Keys = "keys",
        Slice = "slice",
        /// It has a callee, and a child that holds its arguments.
        Call = "call",
        Arguments = "arguments",
        /// `*values` or `...values`, as an argument.
        Spread = "spread",
        /// `name=value`, as an argument.
        KeywordArgument = "keyword_argument",
        /// An expression that is changed without an assignment, as in `&x` and `cin >> x`.
        Escapes = "escapes",

        /// Anything that gives a target a value, including a declarator that has one.
        Assignment = "assignment",
        /// `a = b` or `a += b`, where it is not part of a declaration's syntax.
        PlainAssignment = "assignment.plain",
        /// It gives a target each item of a value in turn.
        Iteration = "iteration",
        /// An assignment that defines a function, a class or a module, if its value is one.
        Binding = "binding",
        /// Several targets, as in `a, b = pair`.
        Pattern = "pattern",
        Declaration = "declaration",
        /// One whose variables the compiler refuses to read before they are assigned.
        CheckedDeclaration = "declaration.checked",
        FieldDeclaration = "declaration.field",
        /// One whose values the compiler may need to know.
        ConstantDeclaration = "declaration.constant",
        /// What stands between a name and the node that declares it, such as `x = 0` or `*x`.
        Declarator = "declarator",
        ArrayDeclarator = "declarator.array",
        PointerDeclarator = "declarator.pointer",
        /// A name, a declarator or a pattern, where its parent declares it.
        Declared = "declared",
        /// The size of a new array.
        Size = "size",
        /// A parameter that a caller may leave out, where no default value shows that.
        Optional = "optional",
        /// The variables that are declared inside it end with it. Every function is one already.
        Scope = "scope",

        Block = "block",
        Statement = "statement",
        ExpressionStatement = "statement.expression",
        Return = "statement.return",
        /// `break` or `continue`.
        Jump = "statement.jump",
        If = "statement.if",
        Loop = "statement.loop",
        /// A loop whose head only counts.
        For = "statement.loop.for",
        Labeled = "statement.labeled",
        /// A branch that is a child of its `if`, and not an `if` inside an `else`.
        Elif = "elif",
        /// An expression that is the value of its block.
        Tail = "tail",
        /// A statement that only fills an unwritten body, such as `pass`.
        Placeholder = "placeholder",
        /// Python's `global` or `nonlocal`.
        Outer = "outer",
        /// `yield` or `await`.
        Pause = "pause",

        /// It has a body. A declared one has a name and parameters too.
        Function = "function",
        /// A function that is a value, and is known by the variable that holds it.
        Lambda = "function.lambda",
        /// One that may give a value without `return`.
        ImplicitReturn = "function.implicit_return",
        /// A constructor, or a macro such as `rep(i, n) { … }` that only looks like a function.
        Untyped = "function.untyped",
        /// A class, or anything else that has methods.
        Class = "class",
        /// Rust's `impl Trait for Type`.
        TraitImpl = "class.trait_impl",
        /// A namespace or a module.
        Module = "module",
        /// What belongs to the definition inside it: decorators, `template` or `export`.
        Wrapper = "wrapper",
        /// Nothing inside it can be the solution.
        Unlisted = "unlisted",
        /// `#if 0`. Only its alternative is compiled.
        Disabled = "disabled",
        /// `#else`, `#elif` or `#endif`.
        BranchEnd = "branch_end",
        /// It brings in a name from elsewhere, and can be left out with no change to the rest.
        Import = "import",
        /// The base of a class, or its interfaces.
        Base = "import.base",
        /// An annotation that is an error once the base is left out.
        Override = "override",

        /// An expression, outside any simple statement, that a choice between edits can replace.
        Slot = "slot",
        /// The body of a lambda or a comprehension, in which a step can be counted.
        Repeated = "repeated",
        /// It is not run, or it must stay as it is written, so it is not instrumented.
        Verbatim = "verbatim",
        /// A function in which no statement can be put to report its start and its end.
        Unframed = "unframed",
        /// Code whose effect the tree does not show, such as a macro.
        Opaque = "opaque",
        Goto = "opaque.goto",
    }
}

captures! {
    /// What a node is to another that is around it.
    Role {
        /// The name, or the next node on the way to it.
        Name = "its.name",
        /// The `A` of `A::name`.
        Qualifier = "its.qualifier",
        /// The declared type of a variable, or of a function's result.
        Type = "its.type",
        /// The brackets of `int a[]`.
        Dimensions = "its.dimensions",
        /// A list of them, or a single name.
        Parameters = "its.parameters",
        Body = "its.body",
        Target = "its.target",
        Value = "its.value",
        Callee = "its.callee",
        /// The object of a call, where the callee does not hold it.
        Receiver = "its.receiver",
        Condition = "its.condition",
        Alternative = "its.alternative",
        /// The first part of `for (start; condition; step)`.
        Start = "its.start",
        /// The last part of it.
        Step = "its.step",
    }
}

/// A set of tags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tags(u128);

impl Tags {
    /// The tags that a capture gives. None if its name is not a tag's.
    pub fn of_capture(capture: &str) -> Option<Self> {
        let is_given = |name: &str| {
            capture.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let given = Tag::ALL.iter().filter(|(_, name)| is_given(name));
        let is_known = Tag::ALL.iter().any(|&(_, name)| name == capture);
        is_known.then(|| Self(given.map(|&(tag, _)| 1 << tag as u32).sum()))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn has(self, tag: Tag) -> bool {
        self.0 >> tag as u32 & 1 == 1
    }
}
