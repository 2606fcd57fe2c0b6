//! Hints on what can go wrong in any program, whatever its game.

use super::voice::Voice;
use super::{Draft, Topic};

/// None for a topic whose hints depend on the game, or on the values.
pub fn draft(topic: Topic, voice: &Voice) -> Option<Draft> {
    let memo = voice.language.sketch.memo;
    let mut draft = Draft::new(match topic {
        Topic::Opponent => [
            "On $input, your code gives $got, but the correct answer is $expected. Look at the \
             opponent's first turn. Which move does the opponent make in your code? Which move \
             would they choose if they wanted you to lose?",
            "The opponent plays as well as you do. They do not help you, and they do not follow a \
             simple rule. On your turn, you need only one good move. On their turn, you must \
             check every move, because they will choose the worst one for you.",
            "Try every move on both turns. On the opponent's turn, combine the results like this:",
            "\
# If your values are numbers, the opponent chooses the smallest:
result = min(___, ___)
# If your values say whether you win, you must win after every reply:
result = ___ and ___",
        ],
        Topic::Infinity => [
            "On $input, your code gives $got, which is not a possible result of the game. Which \
             variable or cell starts with a value like that? Why does no move replace it?",
            "Infinity is only the starting value of a search. A search for a maximum must start \
             very low, and a search for a minimum must start very high. If a position has no \
             moves, nothing replaces the starting value. So that position needs a base case with \
             its real value. Do not read a cell that still holds infinity.",
            "Give the smallest positions their real values. Start each search with a value that \
             any move will replace:",
            "if ___: return ___\n# Before a search for a maximum:\nbest = ___\n# Before a search \
             for a minimum:\nbest = ___",
        ],
        Topic::Shortcut => [
            "On $input, $line returns before your search is used. Which inputs use that shortcut? \
             Is its answer correct for all of them?",
            "A shortcut must give the same answer as the search, on every input that uses the \
             shortcut. Here your search is correct, but your shortcut is wrong. A correct search \
             does not need a shortcut.",
            "Remove the shortcut, and check again. If you want to keep it, use it only for inputs \
             where you can prove the answer:",
            "if ___: return ___",
        ],
        Topic::Memo => [
            "Follow the calls of $called on a short input. Can two different orders of moves lead \
             to the same position? If $called is called twice for that position, can the two \
             results differ?",
            "There are far fewer positions than possible games. If the result of $called depends \
             only on its arguments, you need to compute each result only once. Store each result \
             in a memo. Check the memo before you compute anything.",
            "The recursion does not change. Only these lines are new:",
            memo,
        ],
        Topic::LostMemo => [
            "Your code stores a result of $called, but the next call for the same position does \
             not find it. Do both calls use the same memo? Where is the memo created? Is it \
             copied or cleared anywhere?",
            "All the calls of one test must share one memo. If a call creates its own memo, or \
             receives a copy, the stored results are lost when that call ends.",
            "Create the memo once, outside the recursion, and share it between the calls:",
            memo,
        ],
        Topic::Key => [
            "Which arguments of $called can change its result? Are all of them in the key of your \
             memo? Can two different calls get the same key?",
            "A memo returns the result of an earlier call with the same key. So if two calls can \
             have different results, they must have different keys. Keep each argument as a \
             separate part of the key. If you add two arguments, or join their digits, two calls \
             can get the same key. Also, if a search stops early, as in alpha-beta pruning, its \
             result is not safe to store.",
            "Give the key one part for each argument that changes:",
            memo,
        ],
        Topic::Marker => [
            "How does your code know that a position has not been computed yet? Which value does \
             the memo start with? Can a position really have that value?",
            "You need a special value that means \"not computed yet\". It must differ from every \
             possible result, and the memo must start with it. A margin can be 0 or negative, so \
             0 and -1 are not safe. The safest way is to record separately which positions are \
             computed.",
            "Test whether the memo has a result. Do not test the value of the result:",
            memo,
        ],
        Topic::Order => [
            "Choose one cell of $subject, and list the cells that it reads. On $input, which of \
             them are already filled at that moment? Which still hold their starting value?",
            "A cell uses the cells for the $stones that remain after a move. So the loops must \
             fill the cells with fewer $stones first. If a cell reads a higher \
             index, the loop over that index must count down. If a cell reads a lower index, the \
             loop must count up. The formula does not need to change.",
            "Look at the indices of the cells that you read. Each index decides the direction of \
             its loop:",
            "\
# If you read index + 1: start that loop at ___, and count down.
# If you read index - 1: start that loop at ___, and count up.",
        ],
        Topic::Unfilled => [
            "On $input, which cells of $subject do your loops write? Which cells does the answer \
             need? Do the loops miss one of them?",
            "A loop or a base case must write each cell before your code reads it. Otherwise the \
             cell still holds its starting value. A loop most often misses a cell in its first or \
             last iteration.",
            "Check the first and the last iteration of each loop:",
            "\
# The first iteration fills the smallest position after the base cases: ___
# The last iteration fills the position of the whole game: ___",
        ],
        Topic::Rows => [
            "Create your table, set one cell in its first row, and print the whole table. How \
             many cells have changed?",
            "Repeating a row of the table does not copy it. The table holds many references to \
             the same row. So when you write to one row, all the rows change. You must create \
             each row separately.",
            "Use a loop, and create a new row of the table in each iteration:",
            "\
# For each row of the table:
table[___] = ___",
        ],
        Topic::Index => [
            "On $input, $line uses an index that is outside its table. How long is that table? \
             What are the smallest and the largest index that this line can use?",
            "A table of length n has the indices 0 to n - 1. A move near the end of the input can \
             go outside that range. Either add a cell for the position with no $stones left, or do \
             not try that move. So the bug can be on this line, or in the loop or the base case \
             near it. It can also be where you create the table.",
            "If you created the table, check whether it needs one more cell. Otherwise, use the \
             index only when it is in range:",
            "if 0 <= index and index < ___: ___",
        ],
        Topic::Leftover => [
            "Your code passes this test when it runs alone, but fails when it runs after another \
             test. Which of your variables still has a value when `$entry` is called for the \
             second time?",
            "The judge runs many tests in one process. Global variables, static variables, class \
             variables and default arguments keep their values between tests. This is leftover \
             state. A memo that was filled for one input is wrong for another input.",
            "Reset the variable for each test:",
            "\
# At the top of $entry, create it again or clear it:
$name = ___",
        ],
        Topic::Unset => [
            "Which variable or cell does $line read before anything has been stored in it? What \
             do you expect it to hold?",
            "A variable that is declared without a value may hold anything. Its value can differ \
             from run to run. Give each variable a value before you read it. A sum starts at 0. A \
             maximum starts lower than the value of any move.",
            "Give the variable a value where you declare it:",
            "$name = ___",
        ],
        Topic::Width => [
            "Your code fails only when the numbers are large. What is the largest sum that the \
             limits allow? What is the largest number that your type can hold?",
            "A 32-bit integer holds up to about 2,100,000,000. The sum of a few large $stones is \
             larger than that, so it overflows. Use 64 bits for every variable, cell and result \
             that holds a sum or a margin.",
            "Find each of these, and give it a 64-bit type:",
            "\
# The cells of the table or the memo: ___
# Each sum, and each best value so far: ___
# What a function returns, and how it is printed: ___",
        ],
        Topic::Return => [
            "Follow your code on $input. Which function ends without returning a value?",
            "Printing or storing a result does not return it. Every path through a function must \
             return a value. This includes a branch that only makes a recursive call.",
            "End each branch like this:",
            "return ___",
        ],
        Topic::EndlessRecursion => [
            "On $input, $called never stops calling itself. What is the smallest position that it \
             can be called with? Which line returns for that position without making another call?",
            "A recursion needs two things in order to end. Every call must be for a smaller \
             position. The smallest positions must return without another call. Check both. Also, \
             if a base case tests for one exact value, a move that takes several $stones can skip \
             it.",
            "Put the base case before any call, and check that each call gets closer to it:",
            "if ___: return ___",
        ],
        Topic::EndlessLoop => [
            "On $input, your code never ends. Look at each loop. Which variable must change for \
             the loop to stop? Does it change in every iteration?",
            "Every path through the body of a loop must bring the loop closer to its end. Look \
             for a branch that changes nothing, for example when two values are equal. Look for a \
             counter that moves in the wrong direction. A program also never ends if it waits for \
             more input than it gets.",
            "Each branch of the loop needs a line like this:",
            "___ += ___",
        ],
        Topic::Depth => [
            "On the longest input, how many calls are on the stack at the same time?",
            "Your values are correct, but each unfinished call uses space on the stack. A long \
             input needs more space than the stack has. If you compute the smaller positions \
             first, you do not need deep recursion. A loop that fills a table works in that order.",
            "Keep the formula, and turn each call into a cell:",
            "\
# Fill in the base cases. Then loop from the smallest position to the whole game:
table[___] = ___",
        ],
        Topic::Memory => [
            "How many values does your code keep on the longest input? How many different \
             positions does the game have?",
            "A table needs only one cell for each position. An extra index that does not describe \
             the position multiplies the size of the table. A copy of the input in each call, or \
             in each key, also multiplies the memory.",
            "Keep only what describes a position:",
            "\
# One index for each thing that the rest of the game depends on:
table[___] = ___",
        ],
        Topic::Print => [
            "On $input, your program prints $got, but the judge expects $expected. What exactly \
             does the problem ask you to print?",
            "A judge compares everything on standard output with its own answer. A prompt, a \
             debug line or a decimal point makes your output wrong. Printing a different \
             quantity, such as the margin instead of the score, is also wrong. Your method does \
             not need to change.",
            "Print the answer once, at the end. Send anything else to standard error:",
            "\
# The only output:
answer = ___",
        ],
        Topic::Build => [
            "The compiler stops at $line. Read its first message. Which name or symbol does the \
             message point to? What did the compiler expect there?",
            "Fix the first error first, because it often causes the later ones. If a bracket or \
             the end of a statement is missing, look at the previous line too. If a name is \
             unknown, it is misspelled, declared too late, or declared in another block.",
            "Check that line and the one before it:",
            "\
# Each opening bracket is closed by: ___
# Each name is declared on line: ___
# Each value has the expected type: ___",
        ],
        Topic::Language => [
            "Read the error message, and then $line. Which name or value is the message about? \
             Where did you define it, and what is its type?",
            "This error does not depend on the input. A name must be spelled exactly as in its \
             definition. It must also be visible where you use it. A call must pass as many \
             arguments as the function takes. A method must be called on its object.",
            "Compare the use with the definition:",
            "\
# It is defined as: ___
# It is used as:    ___",
        ],
        Topic::Crash => [
            "On $input, $line stops with an error. What does the message say? What does each \
             variable there hold at that moment?",
            "That line uses a bad value, but the value may come from an earlier line. Common \
             causes are an index past the end, an empty list, and a cell or a key that was never \
             set. Print the variables just before that line. Use --input to run only this input.",
            "When you know which case fails, handle it before that line:",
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
            "A memo needs a short key, and the result must depend only on that key. So do not \
             change `$row`. Pass indices that say which $stones are left. Return only the value of \
             the rest of the game. Then use those indices as the key:"
                .into();
    }
    Some(draft)
}
