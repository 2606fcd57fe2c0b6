/* Comes first in every C or C++ build. It includes no header, so none of the user's names can clash. */
#define PTW_QUOTED(text) #text
#define PTW_SYMBOL(prefix, name) __asm__(PTW_QUOTED(prefix) #name)
char *ptw_getenv(const char *) PTW_SYMBOL(__USER_LABEL_PREFIX__, getenv);
int ptw_atoi(const char *) PTW_SYMBOL(__USER_LABEL_PREFIX__, atoi);
void ptw_exit(int) PTW_SYMBOL(__USER_LABEL_PREFIX__, exit);
void ptw_exit_at_once(int) PTW_SYMBOL(__USER_LABEL_PREFIX__, _exit);

static int ptw_setting(const char *name) { return ptw_getenv(name) ? ptw_atoi(ptw_getenv(name)) : 0; }

/* What a variable holds until it is given a value. The sign changes with the input, so that neither
 * a maximum nor a minimum is lucky. The variable at the offset PTW_ZEROED holds 0 instead. */
static unsigned ptw_seed;
static int ptw_zeroed;

static inline int ptw_garbage(int offset) {
    if (offset == ptw_zeroed) return 0;
    return ((ptw_seed + offset) * 2654435761u) >> 31 ? 12345678 + offset : -12345678 - offset;
}

/* PTW_ONLY_START shows whether the sanitizers can start here, without running the user's code. This
 * runs first by being first in the file: GCC for macOS refuses a constructor with a priority. */
#ifndef __cplusplus
__attribute__((constructor))
#endif
static int ptw_start_up(void) {
    if (ptw_setting("PTW_ONLY_START")) ptw_exit_at_once(0);
    ptw_seed = ptw_setting("PTW_SEED");
    ptw_zeroed = ptw_setting("PTW_ZEROED");
    return 0;
}

#ifdef __cplusplus
static int ptw_started = ptw_start_up();
#endif

#ifdef PTW_DEEP_STACK
/* The system caps the main thread's stack, but not another's. The linker sends the start here. */
#include <pthread.h>

#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int, char **);
static char **ptw_words;

static void *ptw_run_main(void *unused) {
    ptw_exit(__real_main(1, ptw_words));
    return unused;
}

int __wrap_main(int count, char **words) {
    pthread_attr_t wanted;
    pthread_t thread;
    ptw_words = words;
    pthread_attr_init(&wanted);
    pthread_attr_setstacksize(&wanted, PTW_DEEP_STACK);
    return pthread_create(&thread, &wanted, ptw_run_main, NULL) ? __real_main(count, words) : pthread_join(thread, NULL);
}
#ifdef __cplusplus
}
#endif
#endif

#ifdef __cplusplus
/* `[&](this auto&& self, …)` for a compiler from before C++23: the lambda is passed to itself. */
#if __cpp_explicit_this_parameter
#define PTW_RECURSIVE
#define PTW_THIS this
#else
#define PTW_RECURSIVE ptw_binder() *
#define PTW_THIS

template <class F> struct ptw_recursive {
    mutable F lambda;
    template <class... A> decltype(auto) operator()(A &&...given) const { return lambda(*this, static_cast<A &&>(given)...); }
};

struct ptw_binder {
    template <class F> ptw_recursive<F> operator*(F lambda) const { return {lambda}; }
};
#endif
#endif
