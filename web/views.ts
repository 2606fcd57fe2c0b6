// Generated from the Rust views by `PTW_WRITE_VIEWS=1 cargo test --lib typescript`.

/**
 * How an input ends, however long it is.
 */
export type AnswerView = {
/**
 * The input as it was understood.
 */
input: string,
/**
 * What a problem statement calls n. No game is solved for an n near 2⁵³.
 */
size: number, verdict: string,
/**
 * What LeetCode's function returns.
 */
returns: string,
/**
 * What the reader skipped or assumed.
 */
notes: Array<string>, };

export type CallView = { name: string,
/**
 * Whether an earlier call did the same work.
 */
repeated: boolean,
/**
 * Whether it makes calls that are not shown.
 */
cut: boolean, calls: Array<CallView>, };

/**
 * One test.
 */
export type CaseView = {
/**
 * The input.
 */
input: InputView,
/**
 * The solution's answer, if it gave one.
 */
got: string | null,
/**
 * The right answer, unless the input is too long for the brute force that gives them.
 */
expected: string | null, };

export type CellView = { name: string, place: [number, number],
/**
 * The first stone that it is about, and one past the last.
 */
stones: [number, number], stage: string | null, working: string, value: string,
/**
 * The calls that a recursion with no memo makes to find it.
 */
calls: string, choices: Array<ChoiceView>, };

/**
 * Some code to check.
 */
export type CheckRequest = {
/**
 * LeetCode's number. A function that is named for another game is checked as that one.
 */
game: number, language: "python" | "javascript" | "cpp", code: string,
/**
 * One input to run in place of the tests, as the reader takes it.
 */
row: string | null,
/**
 * For one test, in place of the language's limit.
 */
seconds: number | null,
/**
 * What the cells or calls are meant to hold.
 */
form: Formulation | null, };

/**
 * A report for each solution in the code, or why there is none.
 */
export type CheckResult = { "solutions": Array<CheckedSolution> } | { "refusal": string };

/**
 * One solution, with its report.
 */
export type CheckedSolution = {
/**
 * LeetCode's number for the game that it was checked as.
 */
game: number,
/**
 * Its function and line.
 */
name: string, report: ReportView, };

export type ChoiceView = { words: string,
/**
 * The stone that it takes, if it takes just one.
 */
stone: number | null, reads: Array<number>, working: string, value: string, best: boolean, };

/**
 * Which solution is wanted. What a game does not have gives way to what it does.
 */
export type CodeRequest = { language: string | null, stage: string | null, formulation: Formulation | null,
/**
 * The n at which to count each stage's work.
 */
size: number, };

/**
 * A solution to read and copy.
 */
export type CodeView = { code: string, language: string,
/**
 * The name and the title of each language that there is code in.
 */
languages: Array<[string, string]>, stages: Array<StageView>, };

export type ColumnsView = { headings: Array<string>, rows: Array<Array<string>>,
/**
 * The row at which two methods part.
 */
marked: number | null, };

/**
 * Commands to paste, for what the page itself cannot do.
 */
export type Commands = {
/**
 * Plays the whole game.
 */
play: string,
/**
 * Shows the mistake, where this input hides it.
 */
example: string | null, };

export type ContestView = "points" | "win-or-lose" | "solo";

export type ExhibitView = { "kind": "text", passage: PassageView, } | { "kind": "columns" } & ColumnsView | { "kind": "tables" } & TablesView | { "kind": "calls" } & CallView | { "kind": "example", row: string, };

/**
 * A line of the user's file, and what was seen there.
 */
export type FindingView = {
/**
 * Its number, from 1.
 */
line: number,
/**
 * The id of the rule that found it. A second rule may have added to the words.
 */
rule: string,
/**
 * What was seen.
 */
finding: string,
/**
 * Its text, without the indentation.
 */
source: string, };

export type FollowUpView = { question: string, answer: Array<PassageView>,
/**
 * Whether this very input raises it.
 */
raised: boolean, };

/**
 * What a cell of the table holds.
 */
export type Formulation = "margin" | "total" | "two-moves" | "turns" | "pair";

/**
 * A game's names and rules, and what there is to learn about it.
 */
export type GameView = {
/**
 * LeetCode's problem number.
 */
number: number, slug: string, title: string, rule: string, technique: string,
/**
 * The names of the function's arguments.
 */
arguments: Array<string>,
/**
 * Games of one shape take the same inputs.
 */
shape: string,
/**
 * An input, as one types it.
 */
example: string, contest: ContestView, players: [string, string],
/**
 * Which player wins on equal scores, counting from 0.
 */
tieWinner: number | null,
/**
 * What the worth of a move means.
 */
hintMeans: string,
/**
 * What to say after faultless play: to a user who did not lose, and to one who did.
 */
noBlunder: [string, string],
/**
 * Each way to write the table, with what a cell then holds.
 */
formulations: Array<[Formulation, string]>, mistakes: Array<MistakeEntry>, };

/**
 * Every position that can follow some moves of the perfect game.
 */
export type GraphView = {
/**
 * How many moves come first: none, unless the whole game is too large.
 */
opening: number,
/**
 * Who is then to move, counting from 0, and what each player has gained.
 */
mover: number, scores: [string, string], start: number, nodes: Array<NodeView>, };

/**
 * Cells in the order that they are filled. Every index is into `cells`.
 */
export type GridView = { rows: Array<string>, columns: Array<string>, cells: Array<CellView>,
/**
 * The cells that the perfect game passes through.
 */
trace: Array<number>,
/**
 * The cell that stands for the whole game.
 */
root: number, };

/**
 * One hint.
 */
export type Hint = {
/**
 * A short paragraph.
 */
text: string,
/**
 * A few lines of code that follow it, with `___` for what is left to the learner.
 */
code: string | null, };

/**
 * What the user can be shown before the check ends.
 */
export type HostNews = { "news": "progress", doing: string, done: number, total: number, } | { "news": "verdict", solutions: Array<CheckedSolution>, };

/**
 * What a check has its host do.
 */
export type HostOrder = { "order": "compile", program: Program, } | { "order": "start", id: number, program: Program, milliseconds: number, } | { "order": "answer", id: number, cases: [string, number][], milliseconds: number, is_heard: boolean, } | { "order": "end", id: number, } | { "order": "tell", news: HostNews, };

/**
 * What came of starting a program, or of one call.
 */
export type HostReply = {
/**
 * The lines of its harness, or else `late`, `asleep` or `full` if it ran out of time, slept
 * through it, or ran out of memory. `bottomless MESSAGE` is a `too-deep` that went further than
 * any right code does on a small input. All five are fatal.
 */
reply: string, printed: string, };

/**
 * An input, in each form that it is wanted in.
 */
export type InputView = {
/**
 * The list of arguments.
 */
arguments: (number | number[])[],
/**
 * All of it, as the reader takes it: `[1,5,2]`.
 */
text: string,
/**
 * As the judge shows it, cut short if it is long: `nums = [1,5,2]`. It may have several lines.
 */
shown: string,
/**
 * Whether `shown` leaves some of it out.
 */
is_cut: boolean, };

/**
 * A method, worked in the user's numbers.
 */
export type LessonView = { row: RowView, method: Array<PassageView>, grid: GridView, verdict: string,
/**
 * How the answer is read from the finished working.
 */
reading: Array<PassageView>,
/**
 * The perfect game.
 */
line: ColumnsView, kinship: Array<PassageView>, followUps: Array<FollowUpView>, };

/**
 * A limit on one test.
 */
export type Limit = "time" | "memory";

export type MistakeEntry = { name: string, title: string, summary: string,
/**
 * The name that asks for each form, and what that form does.
 */
forms: Array<[string, string]>, };

/**
 * A cause of wrong or slow solutions. It displays and serialises as its name.
 */
export type MistakeKind = "greedy" | "no-search" | "no-memo" | "carries-scores" | "memo-key" | "recurrence" | "loop-order" | "tie" | "rounded-half" | "weak-opponent" | "base-case" | "zero-start" | "parity" | "overflow" | "constant" | "shrinking-m" | "negative-stones" | "balanced-cut" | "missing-remainder";

/**
 * What a mistake does to one input.
 */
export type MistakeView = { title: string, exhibits: Array<ExhibitView>, };

export type MoveView = {
/**
 * Its place among the legal moves, from 0.
 */
number: number,
/**
 * It in words, to follow a player's name.
 */
words: string,
/**
 * The stone that it takes, if it takes just one.
 */
stone: number | null, gain: string, worth: string,
/**
 * What it gives up, unless it is perfect.
 */
cost: string | null,
/**
 * Whether a hint should point it out. Where every move loses, none is best.
 */
best: boolean, };

/**
 * A mistake that was named.
 */
export type NamedMistake = {
/**
 * Its name.
 */
name: MistakeKind,
/**
 * What the name means.
 */
summary: string,
/**
 * Whether the code was seen to make it. Otherwise it only gives the same answers, and the
 * summary need not be true of it.
 */
is_seen: boolean,
/**
 * Why it was named, unless a finding or an observation has said so already.
 */
evidence: string | null,
/**
 * How to go about fixing it, unless the report has found a fault that it may not suit.
 */
advice: string | null, };

export type NodeView = { position: PositionView,
/**
 * The node that each move leads to.
 */
next: Array<number>, };

/**
 * A lesson and its game, for a page that has no core to ask.
 */
export type PageView = { game: GameView, input: string, lesson: LessonView, mistake: MistakeView | null, graph: GraphView, commands: Commands, };

export type PassageView = { "kind": "prose", "text": string } | { "kind": "formula", "text": string };

/**
 * A game in which both players always make the best move.
 */
export type PerfectGame = {
/**
 * The input, on one line.
 */
input: string,
/**
 * Each move, with the scores after it.
 */
moves: Array<[string, string]>,
/**
 * How it ends.
 */
result: string, };

/**
 * What a player sees, and what each move is worth.
 */
export type PositionView = { row: RowView,
/**
 * Whatever else the next move depends on.
 */
note: string | null,
/**
 * Its value to the mover.
 */
value: string, moves: Array<MoveView>,
/**
 * How many legal moves `moves` leaves out.
 */
unlisted: number,
/**
 * A move that gives up nothing, unless the game is over.
 */
perfect: MoveView | null, };

/**
 * Why a request has no view.
 */
export type Problem = { cause: string, help: string | null,
/**
 * The line and the column in the row's text, from 1, in characters.
 */
place: [number, number] | null,
/**
 * Whether the input is sound, and only too large.
 */
overLimit: boolean, };

/**
 * The user's code, or a changed copy of it, as a harness needs it.
 */
export type Program = { text: string, prelude: string | null, is_python2: boolean,
/**
 * For a compiler.
 */
flags: Array<string>,
/**
 * The offset of a variable, declared without a value, that starts at 0 and not with garbage.
 */
zeroed: number,
/**
 * The classes that hold the function, and then the function.
 */
path: Array<string>, arguments: string,
/**
 * How deep it may recurse.
 */
depth: number, };

/**
 * The view that a request of the same name asks for, or else why there is none.
 */
export type Reply = { "ask": "games", "view": Array<GameView> } | { "ask": "answer", "view": AnswerView } | { "ask": "lesson", "view": LessonView } | { "ask": "mistake", "view": MistakeView | null } | { "ask": "deal", "view": { row: string, promise: string, } } | { "ask": "position", "view": PositionView } | { "ask": "code", "view": CodeView } | { "ask": "starter", "view": { code: string, } } | { "ask": "problem", "view": Problem };

/**
 * A report, with its parts in the order in which they are best shown.
 */
export type ReportView = {
/**
 * The path as it was given, or the command.
 */
file: string,
/**
 * The game's slug, or `custom` for a variation.
 */
game: string,
/**
 * The language's name, or `command`.
 */
language: string,
/**
 * The game, the judge and the language in prose.
 */
title: string,
/**
 * How the check ended.
 */
verdict: Verdict,
/**
 * How many tests were judged, the failing one included.
 */
tests: number,
/**
 * The verdict as a sentence.
 */
headline: string,
/**
 * Whether it says itself that it has yet to be written. Its case and mistake then add nothing.
 */
is_unfinished: boolean,
/**
 * Whether it is still the starter, or has an empty body.
 */
is_not_started: boolean,
/**
 * The limit that it ran into, which the user may raise.
 */
limit: Limit | null,
/**
 * What leads up to the case or the figures. It may be empty.
 */
introduction: string,
/**
 * For leftover state, the inputs that must come first.
 */
after: Array<InputView>,
/**
 * The test that the verdict rests on.
 */
case: CaseView | null,
/**
 * In place of the case: counts of tests with their purposes, or sizes with their times.
 */
figures: Array<[string, string]>,
/**
 * The smallest input that it fails on, where the case is another that is easier to follow.
 */
smallest: InputView | null,
/**
 * Paragraphs that follow the case or the figures.
 */
remarks: Array<string>,
/**
 * What the compiler or the runtime said.
 */
message: Array<string>,
/**
 * Up to three lines, in the order in which to take them.
 */
where: Array<FindingView>,
/**
 * What a run showed, where that is not enough to accuse a line.
 */
observations: Array<string>,
/**
 * Its own table or calls.
 */
trace: TraceView | null,
/**
 * The mistakes that were named.
 */
mistakes: Array<NamedMistake>,
/**
 * What can be said in their place.
 */
unnamed: string | null,
/**
 * Sentences that are true of all its wrong answers.
 */
patterns: Array<string>,
/**
 * What it printed on the case.
 */
output: string,
/**
 * Perfect play on the failing input.
 */
perfect_game: PerfectGame | null,
/**
 * For a fault, three hints, the gentlest first.
 */
hints: Array<Hint>,
/**
 * What to do next.
 */
suggestions: Array<Suggestion>,
/**
 * If a fix was found, a sentence that says how the code does with it.
 */
fix: string | null,
/**
 * The text with that fix, if it was asked for.
 */
fixed: string | null,
/**
 * Things that are worth knowing, and are no fault.
 */
notes: Array<string>, };

/**
 * A question. `game` is LeetCode's number, and `row` is text in any form that the reader takes.
 */
export type Request = { "ask": "games" } | { "ask": "answer", game: number, row: string, } | { "ask": "lesson", game: number, row: string, formulation: Formulation | null, } | { "ask": "mistake", game: number, row: string, mistake: string, } | { "ask": "deal", game: number, seed: number, second: boolean, } | { "ask": "position", game: number, row: string, moves: Array<number>, most: number, } | { "ask": "code", game: number, wanted: CodeRequest, } | { "ask": "starter", game: number, language: string, };

/**
 * A row of stones, without its middle if it is long.
 */
export type RowView = {
/**
 * What each of a stone's values is, if it has more than one.
 */
labels: Array<string>, first: Array<StoneView>,
/**
 * How many stones lie between `first` and `last`.
 */
hidden: number, last: Array<StoneView>, };

export type StageView = { name: string, title: string, cost: string,
/**
 * What that comes to on the user's row.
 */
work: string,
/**
 * The name of the mistake that it makes, if that is worth showing.
 */
mistake: string | null,
/**
 * Whether this is the code on show.
 */
chosen: boolean, };

/**
 * A stone's index in the input, and its values.
 */
export type StoneView = [number, Array<string>];

/**
 * Something to do next: a command in a terminal, and a link in the app. An `input` is as the
 * reader takes it.
 */
export type Suggestion = { "kind": "explain",
/**
 * The input. Without one, the mistake's own example is used.
 */
input: string | null,
/**
 * The address of the form that was found.
 */
mistake: string | null,
/**
 * The user's own formulation.
 */
formulation: Formulation | null, } | { "kind": "play",
/**
 * The input.
 */
input: string, } | { "kind": "judge",
/**
 * That judge's name.
 */
judge: string, } | { "kind": "less_space",
/**
 * The name of the stage that does.
 */
stage: string, } | { "kind": "stages",
/**
 * The input.
 */
input: string | null, } | { "kind": "variations",
/**
 * An input to see the lesson on.
 */
input: string, } | { "kind": "next_game",
/**
 * Its LeetCode number.
 */
number: number,
/**
 * Its slug.
 */
slug: string,
/**
 * Its title.
 */
title: string, };

/**
 * The same cells, as the wrong method and the right one fill them.
 */
export type TablesView = { rows: Array<string>, columns: Array<string>, wrong: Array<WorkedCell>, right: Array<WorkedCell>,
/**
 * The cell at which they first differ, or else the one for the whole game.
 */
focus: number, };

/**
 * A cell or a call.
 */
export type TraceStep = {
/**
 * As in `dp[1][2]` or `f(1, 2)`.
 */
label: string,
/**
 * The line that wrote or returned it, or else first read it.
 */
line: number,
/**
 * What the solution got.
 */
value: string,
/**
 * What it should be, where that is clear.
 */
right: string | null,
/**
 * Whether the two differ, in a step that the answer may rest on.
 */
is_wrong: boolean,
/**
 * Whether it is a cell that was read while it held its starting value.
 */
is_unwritten: boolean,
/**
 * The indices of the steps that it was worked out from.
 */
reads: Array<number>,
/**
 * How many calls it was within.
 */
depth: number,
/**
 * Its row and column in the grid.
 */
place: [number, number] | null, };

/**
 * What a solution worked out on one input.
 */
export type TraceView = {
/**
 * The input, as it can be typed.
 */
input: string,
/**
 * A sentence that says what is shown, and what it was taken to mean.
 */
title: string,
/**
 * The headings of a grid's rows. There are none if the steps are no grid.
 */
rows: Array<string>,
/**
 * The headings of its columns.
 */
columns: Array<string>,
/**
 * The cells or calls, in the order in which the solution finished them.
 */
steps: Array<TraceStep>,
/**
 * The index of the first step that is wrong.
 */
first_wrong: number | null,
/**
 * How many later steps there were.
 */
left_out: number, };

/**
 * How a check ends, in a word.
 */
export type Verdict = "passed" | "wrong" | "slow" | "crashed" | "build-failed";

export type WorkedCell = { name: string, place: [number, number], equation: string,
/**
 * Nothing, if the method never fills it.
 */
value: string | null, reads: Array<number>,
/**
 * Those that it reads before they are filled.
 */
unfilled: Array<number>, };
