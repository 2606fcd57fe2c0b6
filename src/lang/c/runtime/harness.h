/* Runs a C or C++ solution for `ptw check`; src/diagnose/protocol.rs has the protocol.
 * It comes before the user's code, so that their macros cannot change it. */
#ifdef __cplusplus
#include <iostream>
#include <new>
#include <string>
#include <vector>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    int *values;
    int length;
} ptw_row;

#ifdef __cplusplus
/* A row in whichever form the solution takes it: a vector or an array, of any integers. */
struct ptw_any_row {
    ptw_row row;
    void *copy = nullptr;
    void (*free_copy)(void *) = nullptr;

    ~ptw_any_row() {
        if (copy) free_copy(copy);
    }

    template <class T> operator std::vector<T> &() {
        auto made = new std::vector<T>(row.values, row.values + row.length);
        copy = made;
        free_copy = [](void *it) { delete static_cast<std::vector<T> *>(it); };
        return *made;
    }

    template <class T> operator T *() {
        return operator std::vector<typename std::remove_const<T>::type> &().data();
    }
};

/* A new instance for each call, in the same memory: under the sanitizer, fresh megabytes are slow. */
template <class T> struct ptw_instance {
    T *it;

    ptw_instance() {
        static T *memory = std::allocator<T>().allocate(1);
        it = ::new (memory) T();
    }

    ~ptw_instance() { it->~T(); }
};
#endif

/* Calls the solution, and hands its result to one of the functions below. */
static void ptw_call(ptw_row *ptw_rows);

static FILE *ptw_cases, *ptw_replies;
static long long ptw_start;

static long long ptw_cpu_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

#ifndef PTW_TALLY
#define PTW_TALLY "0"
#endif

static void ptw_begin_answer(void) { fprintf(ptw_replies, "answer %lld/%s ", ptw_cpu_time() - ptw_start, PTW_TALLY); }

static void ptw_boolean(int value) {
    ptw_begin_answer();
    fputs(value ? "true\n" : "false\n", ptw_replies);
}

static void ptw_integer(long long value) {
    ptw_begin_answer();
    fprintf(ptw_replies, "%lld\n", value);
}

static void ptw_real(double value) {
    ptw_begin_answer();
    fprintf(ptw_replies, "%.17g\n", value);
}

static void ptw_text(const char *value) {
    ptw_begin_answer();
    if (!value) {
        fputs("null\n", ptw_replies);
        return;
    }
    fputc('"', ptw_replies);
    for (int i = 0; i < 200 && value[i]; i++) fputc(value[i] == '\n' ? 0x1f : value[i], ptw_replies);
    fputs("\"\n", ptw_replies);
}

#ifdef __cplusplus
/* For a variation, or a function that is named after another game. It may return any type. */
static void ptw_exactly(bool value) { ptw_boolean(value); }
static void ptw_exactly(const std::string &value) { ptw_text(value.c_str()); }
static void ptw_exactly(const char *value) { ptw_text(value); }
static void ptw_exactly(float value) { ptw_real(value); }
static void ptw_exactly(double value) { ptw_real(value); }
static void ptw_exactly(long double value) { ptw_real(value); }
template <class T> static void ptw_exactly(const T &value) { ptw_integer(value); }
#else
#define PTW_EXACTLY(value) \
    _Generic(value, _Bool: ptw_boolean, char *: ptw_text, const char *: ptw_text, float: ptw_real, \
        double: ptw_real, long double: ptw_real, default: ptw_integer)(value)
#endif

static int ptw_read(ptw_row *row) {
    if (fscanf(ptw_cases, "%d", &row->length) != 1) return 0;
    row->values = (int *)malloc(sizeof(int) * row->length);
    for (int i = 0; i < row->length; i++) {
        if (fscanf(ptw_cases, "%d", &row->values[i]) != 1) return 0;
    }
    return 1;
}

/* Reads the line that comes before each case of a rewritten solution. */
static int ptw_read_switch(void) {
#ifdef PTW_PRELUDE
    long long choice;
    if (fscanf(ptw_cases, " @%lld", &choice) != 1) return 0;
    ptw_begin(choice);
#endif
    return 1;
}

static void ptw_answer(ptw_row *rows) {
#if defined(PTW_PRELUDE) && defined(__cplusplus)
    try {
        ptw_call(rows);
    } catch (const ptw_stop &) {
        fputs("out-of-steps\n", ptw_replies);
    }
#else
    ptw_call(rows);
#endif
    /* In a browser it has no buffer of its own, and to name it would make every link slow. */
#if defined(__cplusplus) && !defined(__wasm__)
    std::cout.flush();
#endif
}

static void ptw_greet(void) {
    if (getenv("PTW_CAPTURED")) setvbuf(stdout, NULL, _IONBF, 0);
    ptw_cases = fdopen(3, "r");
    ptw_replies = fdopen(4, "w");
    fputs("ready\n", ptw_replies);
    fflush(ptw_replies);
}

/* Answers the next case, if there is one. */
static int ptw_serve(void) {
    ptw_row rows[2];
    if (!ptw_read_switch() || !ptw_read(&rows[0])) return 0;
    int count = fgetc(ptw_cases) == ';' && ptw_read(&rows[1]) ? 2 : 1;
    ptw_seed = 31u * rows[0].length + rows[0].values[0];
    ptw_start = ptw_cpu_time();
    ptw_answer(rows);
    fflush(ptw_replies);
    while (count--) free(rows[count].values);
    return 1;
}

#ifdef __wasm__
/* A browser cannot wait for a case, so it calls these itself. */
__attribute__((export_name("greet"))) void ptw_greet_browser(void) { ptw_greet(); }
__attribute__((export_name("serve"))) void ptw_serve_browser(void) { ptw_serve(); }
int ptw_catches = PTW_CATCHES;
#else
int main(void) {
    ptw_greet();
    while (ptw_serve()) continue;
    return 0;
}
#endif

#define main ptw_unused_main
