/* Turns one edit of a rewritten solution on, counts its steps, and stops it after too many. */
#include <stdio.h>
#include <stdlib.h>

static int ptw_edit;
static long long ptw_steps, ptw_most_steps = 1LL << 62;
#define PTW_STEPS ptw_steps

static void ptw_begin(int choice) {
    ptw_edit = choice & 0xffff;
    ptw_steps = 0;
    ptw_most_steps = 1LL << (choice >> 16);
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
