//! Hints on what can go wrong in any program, whatever its game.

use super::voice::Voice;
use super::{Draft, Topic};

/// None for a topic whose hints depend on the game, or on the values.
pub fn draft(topic: Topic, voice: &Voice) -> Option<Draft> {
    let memo = voice.language.sketch.memo;
    let mut draft = Draft::new(match topic {
        Topic::Opponent => [
            "On $input, your code gives $got, and the right answer is $expected. Look at the \
             opponent's first turn. Which move does your code let them make? Which would they \
             choose, if they wanted you to lose?",
            "The opponent plays as well as you do. They do not help you, and they do not follow a \
             simple rule. On your turn you need just one good move. On their turn you must be \
             ready for every move, because they will pick the one that is worst for you.",
            "Try every move on both turns, and combine the results differently:",
            "\
# If your values are numbers, the opponent leaves you the least:
result = min(___, ___)
# If they say whether you win, you must win after every reply:
result = ___ and ___",
        ],
        Topic::Infinity => [
            "On $input, your code gives $got, which no game can be worth. Which variable or cell \
             starts with such a value, and why does no move replace it?",
            "An infinity is only a start for a search. A search for the largest must start very \
             low, and one for the smallest very high. A position with no move to try replaces \
             nothing, so it needs a base case with its real value. Do not read a cell that still \
             holds the infinity.",
            "Give the smallest positions their real values, and start each search from the other side:",
            "if ___: return ___\n# Before a search for the largest:\nbest = ___\n# Before a search for the smallest:\nbest = ___",
        ],
        Topic::Shortcut => [
            "On $input, $line returns before your search is used. Which inputs does that shortcut \
             take, and is its answer right for every one of them?",
            "A shortcut must give the same answer as the search would, on every input that it \
             takes. Here the search is right, and the shortcut is not. A search that is right \
             needs no shortcut.",
            "Leave the shortcut out, and check again. To keep it, take only inputs whose answer \
             you can prove:",
            "if ___: return ___",
        ],
        Topic::Memo => [
            "Follow the calls of $called on a short input. Can two different orders of moves lead to \
             the same position? If it is asked about that position twice, can its result differ?",
            "There are far fewer positions than games. If the result of $called depends only on its \
             arguments, it needs to be worked out only once for each of them. Keep each result in \
             a memo, and look there first.",
            "The recursion stays as it is. Only these lines are new:",
            memo,
        ],
        Topic::LostMemo => [
            "When $called has stored its result, the next call for the same position does not find it. Is \
             that call looking in the same memo? Where is the memo made, and where is it copied \
             or cleared?",
            "All the calls of one test must share one memo. A memo that is made inside the \
             recursion, or that is passed as a copy, forgets everything when the call ends.",
            "Make it once, outside the recursion, and share it:",
            memo,
        ],
        Topic::Key => [
            "Which arguments of $called can change its result? Are all of them in the key of your \
             memo, and can two different calls get the same key?",
            "A memo gives a call the result of an earlier call with the same key. So the key must \
             tell apart any two calls whose results can differ. Keep each argument as a part of \
             its own: a sum of two arguments, or their digits joined together, can be the same \
             for two calls. A search that is cut short, as by alpha and beta, has no result that \
             is safe to keep.",
            "Give the memo one part for each argument that changes:",
            memo,
        ],
        Topic::Marker => [
            "How does your code tell a position that is not yet known from one that is? What does the \
             memo start with, and can a position really have that value?",
            "\"Not yet known\" needs a mark that no result can be, and the memo must start with \
             that same mark. A margin can be 0 or negative, so neither 0 nor -1 is safe. The \
             safest way is to keep the mark apart from the results.",
            "Ask whether a result is there, and not what it is:",
            memo,
        ],
        Topic::Order => [
            "Take one cell of $subject, and list the cells that it reads. On $input, which of \
             those have been filled by then, and which still hold their first value?",
            "A cell is built from the positions that its moves lead to, and those have fewer \
             stones. So the loops must fill the smaller positions first. If a cell reads a higher \
             index, the loop over that index must run downwards. If it reads a lower index, the \
             loop must run upwards. The formula can stay as it is.",
            "Look at each index in the cells that you read, and let it decide the direction of \
             its loop:",
            "\
# A read at index + 1: start that loop at ___, and count down.
# A read at index - 1: start that loop at ___, and count up.",
        ],
        Topic::Unfilled => [
            "On $input, which cells of $subject do your loops write, and which cells does the \
             answer need? Is one of them missing?",
            "Every cell that is read must first be written, by a loop or as a base case. \
             Otherwise it still holds the value that the table started with. The first and the \
             last round of a loop are the usual places to miss one.",
            "Work out the first and the last round of each loop:",
            "\
# The first round fills the smallest position that is no base case: ___
# The last round fills the position of the whole game: ___",
        ],
        Topic::Rows => [
            "Make your table, set one cell in its first row, and print the whole table. How many \
             cells have changed?",
            "Repeating a row does not copy it. The table holds the very same row many times, so a \
             write to one row shows in all of them. Each row must be made separately.",
            "Make a new row in each round of a loop:",
            "\
# For each index of a row:
table[___] = ___",
        ],
        Topic::Index => [
            "On $input, $line uses an index that is outside its table. How long is that table? \
             What are the smallest and the largest index that this line can use?",
            "A table of length n has the indices 0 to n - 1. A move near the end of the row can \
             lead past that. Either the table needs a cell for the position with no stones left, \
             or that move must not be tried. So the fault can be in this line, in the loop or the \
             base case around it, or where the table is made.",
            "If the table is your own, see whether it needs one more cell. If not, use the index only \
            when it is inside:",
            "if 0 <= index and index < ___: ___",
        ],
        Topic::Leftover => [
            "This input passes alone, and fails after another. Which of your variables still has \
             a value when `$entry` is called for the second time?",
            "The judge runs many tests in one process. A global, a static, a field of the class \
             itself or a default argument keeps its value from one test to the next. A memo that \
             was filled for one row is wrong for any other.",
            "Give it a fresh value on every call:",
            "\
# At the top of $entry, make it anew or empty it:
$name = ___",
        ],
        Topic::Unset => [
            "Which variable or cell does $line read before anything has been stored in it? What \
             do you expect it to hold?",
            "A variable that is declared without a value may hold anything, and that can differ \
             from run to run. Give each one a value before it is read. A sum starts at 0. A best \
             value starts below anything that a move can be worth.",
            "Set it where it is declared:",
            "$name = ___",
        ],
        Topic::Width => [
            "It fails only when the numbers are large. What is the largest sum that the limits \
             allow? What is the largest number that your type can hold?",
            "A 32-bit integer holds up to about 2,100,000,000. A few large stones add up to more, \
             and the sum then wraps around. Every variable, cell and result that holds a sum or a \
             difference of scores needs 64 bits.",
            "Find each of these, and give it a 64-bit type:",
            "\
# The cells of the table or the memo: ___
# Each sum, and each best value so far: ___
# What a function returns, and how it is printed: ___",
        ],
        Topic::Return => [
            "Follow your code on $input. Which function comes to its end without returning a \
             value?",
            "Printing a result, or storing it, does not hand it back. Every way through a \
             function must end by returning its value. That includes a branch that only calls the \
             function again.",
            "End each branch like this:",
            "return ___",
        ],
        Topic::EndlessRecursion => [
            "On $input, $called never stops calling itself. What is the smallest position that it \
             can be asked about? Which line returns for that position, with no further call?",
            "A recursion ends only if every call is about a smaller position, and the smallest \
             ones are answered directly. Check both. A move that takes several stones can also \
             jump over a base case that tests for one exact value.",
            "Put the base case before any call, and see that each call moves towards it:",
            "if ___: return ___",
        ],
        Topic::EndlessLoop => [
            "On $input, your code never ends. Take each loop in turn. Which variable must change \
             for it to stop, and does that change in every round?",
            "Every way through the body of a loop must bring it nearer to its end. Look for a \
             branch that changes nothing, as when two values are equal, and for a counter that \
             moves the wrong way. A program that waits for more input than it is given also never \
             ends.",
            "Each branch of the loop needs a line like this:",
            "___ += ___",
        ],
        Topic::Depth => [
            "On the longest input, how many calls are waiting for each other at the same time?",
            "Each waiting call takes room on the stack, and a long row needs more than there is. \
             The values are right. If the smaller positions are worked out first, no call has to \
             wait for long. A loop that fills a table does just that.",
            "Keep the formula, and turn each call into a cell:",
            "\
# Fill in the base cases. Then, from the smallest position to the whole game:
table[___] = ___",
        ],
        Topic::Memory => [
            "How many values does your code keep on the longest input? How many different \
             positions does the game have?",
            "A table needs one cell for each position, and no more. An index that does not \
             describe the position multiplies its size. So does a copy of the row in each call or \
             in each key.",
            "Keep only what describes a position:",
            "\
# One index for each thing that the rest of the game depends on:
table[___] = ___",
        ],
        Topic::Print => [
            "On $input, your program prints $got, and the judge wants $expected. What exactly \
             does the problem ask you to print?",
            "A judge compares all that is on standard output with its own answer. A prompt, a \
             debug line, a decimal point, or another number of the same game makes it wrong. Your \
             method can stay as it is.",
            "Print once, at the end, and send anything else to standard error:",
            "\
# The only output:
answer = ___",
        ],
        Topic::Build => [
            "The compiler stops at $line. Read its first message. Which name or sign does it \
             point to, and what did it expect there?",
            "Only the first error counts, since the later ones often follow from it. A missing \
             bracket or end of a statement is often on the line before the one that is named. An \
             unknown name is misspelled, declared too late, or declared in another block.",
            "Go through that line and the one before it:",
            "\
# Each bracket that opens is closed by: ___
# Each name is declared on line: ___
# Each value has the type that is expected: ___",
        ],
        Topic::Language => [
            "Read the error's message, and then $line. Which name or value does it complain \
             about? Where did you define that, and as what?",
            "This error does not depend on the input. A name must be spelled just as it was \
             defined, and be visible where it is used. A call must pass as many arguments as the \
             function takes. A method is called through its object.",
            "Compare the use with the definition:",
            "\
# It is defined as: ___
# It is used as:    ___",
        ],
        Topic::Crash => [
            "On $input, $line stops with an error. What does the message say? What does each \
             variable there hold at that moment?",
            "The line that stops is where a bad value is used, and that value may have been made \
             earlier. The usual ones are an index past the end, an empty row, and a cell or a key \
             that was never set. Print the variables just before the line, and run only this \
             input with --input.",
            "Once you know the case, handle it before that line:",
            "if ___: return ___",
        ],
        Topic::Start
        | Topic::Method
        | Topic::Scores
        | Topic::Power
        | Topic::Unclear
        | Topic::Values
        | Topic::Answer
        | Topic::Change => return None,
    });
    if draft.shape == memo && voice.lacks_indices {
        draft.how =
            "A memo needs a short key, and a result that depends on nothing else. So first leave \
            `$row` unchanged, pass indices that say which stones are left, and return the value of the \
            rest of the game alone. Those indices are the key:"
                .into();
    }
    Some(draft)
}
