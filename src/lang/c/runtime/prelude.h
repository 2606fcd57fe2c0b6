/* Wraps the support code of a rewritten solution; src/diagnose/runner.rs says what that is. */
#define PTW_PRELUDE
#include <stdlib.h>

#ifdef __cplusplus
struct ptw_stop {};
#endif

#include "ptw_prelude.h"

#ifdef PTW_TALLY
static void ptw_tell_tally(void) { fprintf(stderr, "\nptw-tally %s\n", PTW_TALLY); }
#endif

/* A whole program gets its one switch from the environment, and tells its tally when it ends. */
#ifndef __cplusplus
__attribute__((constructor))
#endif
static int ptw_begin_program(void) {
    const char *given = getenv("PTW_SWITCH");
    if (given) ptw_begin(atoll(given));
#ifdef PTW_TALLY
    atexit(ptw_tell_tally);
#endif
    return 0;
}

#ifdef __cplusplus
static int ptw_begun = ptw_begin_program();
#endif
