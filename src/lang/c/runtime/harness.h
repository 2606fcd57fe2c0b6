/* Runs a C or C++ solution for `ptw check`; src/diagnose/protocol.rs has the protocol.
 * It comes before the user's code, so that their macros cannot change it. */
#ifdef __cplusplus
#include <functional>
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
    std::function<void()> free_copy;

    ~ptw_any_row() {
        if (free_copy) free_copy();
    }

    template <class T> operator std::vector<T> &() {
        auto made = new std::vector<T>(row.values, row.values + row.length);
        free_copy = [made] { delete made; };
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

static FILE *ptw_replies;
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

static int ptw_read(FILE *cases, ptw_row *row) {
    if (fscanf(cases, "%d", &row->length) != 1) return 0;
    row->values = (int *)malloc(sizeof(int) * row->length);
    for (int i = 0; i < row->length; i++) {
        if (fscanf(cases, "%d", &row->values[i]) != 1) return 0;
    }
    return 1;
}

/* Reads the line that comes before each case of a rewritten solution. */
static int ptw_read_switch(FILE *cases) {
#ifdef PTW_PRELUDE
    long long choice;
    if (fscanf(cases, " @%lld", &choice) != 1) return 0;
    ptw_begin(choice);
#endif
    return cases != NULL;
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
#ifdef __cplusplus
    std::cout.flush();
#endif
}

int main(void) {
    if (getenv("PTW_CAPTURED")) setvbuf(stdout, NULL, _IONBF, 0);
    FILE *cases = fdopen(3, "r");
    ptw_replies = fdopen(4, "w");
    fputs("ready\n", ptw_replies);
    fflush(ptw_replies);
    ptw_row rows[2];
    while (ptw_read_switch(cases) && ptw_read(cases, &rows[0])) {
        int count = fgetc(cases) == ';' && ptw_read(cases, &rows[1]) ? 2 : 1;
        ptw_seed = 31u * rows[0].length + rows[0].values[0];
        ptw_start = ptw_cpu_time();
        ptw_answer(rows);
        fflush(ptw_replies);
        while (count--) free(rows[count].values);
    }
    return 0;
}

#define main ptw_unused_main
