/* Turns edits of a rewritten solution on, and tallies its work; src/syntax/edits/switch.rs has the format. */
#include <stdio.h>
#include <stdlib.h>

enum { PTW_EDITS = 4096, PTW_MOST_NOTED = 400 };
static char ptw_on[PTW_EDITS];
static int ptw_edits[3], ptw_room, ptw_noted_count;
static long long ptw_steps, ptw_most_steps = 1LL << 62, ptw_noted[PTW_MOST_NOTED];
#define PTW_TALLY ptw_tally()

static void ptw_begin(long long choice) {
    ptw_steps = ptw_noted_count = 0;
    ptw_most_steps = 1LL << (choice & 63);
    ptw_room = choice & 64 ? PTW_MOST_NOTED : 0;
    for (int i = 0; i < 3; i++) ptw_on[ptw_edits[i]] = 0;
    for (int i = 0; i < 3; i++) ptw_on[ptw_edits[i] = (choice >> (7 + 12 * i)) % PTW_EDITS] = 1;
}

static void ptw_step(void) {
    if (++ptw_steps <= ptw_most_steps) return;
#ifdef __cplusplus
    throw ptw_stop{};
#else
    fputs("ptw_stop\n", stderr);
    _Exit(1);
#endif
}

static void ptw_note(long long number) {
    if (ptw_noted_count >= ptw_room) return;
    for (int i = 0; i < ptw_noted_count; i++) {
        if (ptw_noted[i] == number) return;
    }
    ptw_noted[ptw_noted_count++] = number;
}

static int ptw_branch(int place, int is_true) {
    ptw_note(-2LL * place - 1 - is_true);
    return is_true;
}
#define ptw_took(place, test) ptw_branch(place, !!(test))

#ifdef __cplusplus
static void ptw_value(...) {}
static void ptw_value(long long value, int) { ptw_note(llabs(value)); }
template <class T> T ptw_keep(T &&value) {
    ptw_value(value, 0);
    return static_cast<T &&>(value);
}
#else
#define ptw_keep(value) ({ __auto_type ptw_it = (value); ptw_note(llabs((long long)ptw_it)); ptw_it; })
#endif

static const char *ptw_tally(void) {
    static char text[22 * (PTW_MOST_NOTED + 1)];
    int length = snprintf(text, 22, "%lld", ptw_steps);
    for (int i = 0; i < ptw_noted_count; i++) length += snprintf(text + length, 22, "/%lld", ptw_noted[i]);
    return text;
}
