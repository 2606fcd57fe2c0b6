/* What a solution is linked with in a browser, in place of the runtimes that WebAssembly lacks.
 * web/check/cpp/process.ts supplies the imports. */
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <pthread.h>
#include <typeinfo>

#define IMPORT(name) extern "C" __attribute__((import_module("ptw"), import_name(name)))
#define EXPORT(name) extern "C" __attribute__((export_name(name)))

/* Ends the call with this reply. A crash also gets what was written on standard error. */
IMPORT("end") [[noreturn]] void end(const char *reply);
IMPORT("check_time") void check_time();
/* Calls `run` below. It returns even if that failed. */
IMPORT("run_on_new_stack") void run_on_new_stack(void (*work)(void *), void *given, bool *has_returned);

extern "C" void abort() { end("crash It aborted."); }

extern "C" void __assert_fail(const char *test, const char *file, int line, const char *) {
    fprintf(stderr, "solution: %s:%d: Assertion `%s' failed.\n", file, line, test);
    abort();
}

extern "C" int pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) {
    end("needs starts a thread, which it cannot do in a browser. To check it, run `ptw check` in a terminal");
}

/* ---- Time. Safari cannot end a worker that spins, so the code itself looks at the clock. */

extern "C" void __sanitizer_cov_trace_pc() {
    static unsigned branches;
    if (++branches % (1 << 14) == 0) check_time();
}

/* ---- Stack. */

int ptw_depth;

extern "C" void ptw_on_new_stack(void (*work)(void *), void *given) {
    bool has_returned = false;
    run_on_new_stack(work, given, &has_returned);
    /* The browser does not say why at once. This reply blames the code only on a small input. */
    if (!has_returned) end("too-deep Segmentation fault: a bad index or pointer, or recursion without end.");
}

EXPORT("run") void run(void (*work)(void *), void *given, bool *has_returned) {
    work(given);
    *has_returned = true;
}

/* ---- Memory. */

void *operator new(size_t size) {
    void *memory = malloc(size ? size : 1);
    bool is_allowed = __builtin_wasm_memory_size(0) * 65536ULL + size < MOST_MEMORY - (1 << 20);
    if (!memory) end(is_allowed ? "needs needs more memory than this browser gives it" : "full");
    /* As the address sanitizer does, so that a cell which was never written is not a lucky 0. */
    return memset(memory, 0xbe, size < 4096 ? size : 4096);
}

/* ---- Exceptions. Nothing can be caught, so a throw ends the call. */

extern int ptw_catches;

[[noreturn]] static void end_by_throwing(const char *type, const char *what) {
    if (ptw_catches) end("needs throws an exception and has a `catch`, which cannot work in a browser. To check it, run `ptw check` in a terminal");
    fprintf(stderr, "terminate called after throwing %s\n", type);
    if (what) fprintf(stderr, "  what(): %s\n", what);
    end("crash");
}

extern "C" void *__cxa_allocate_exception(size_t size) { return operator new(size); }
extern "C" void __cxa_free_exception(void *) {}

namespace __cxxabiv1 {
/* The start of a type_info for a class with one base, as the Itanium ABI lays it out. */
struct __si_class_type_info : std::type_info {
    ~__si_class_type_info() override;
    const std::type_info *base;
};
}

static bool is_a_standard_exception(const std::type_info *type) {
    using WithOneBase = __cxxabiv1::__si_class_type_info;
    while (typeid(*type) == typeid(WithOneBase)) type = static_cast<const WithOneBase *>(type)->base;
    return *type == typeid(std::exception);
}

extern "C" void __cxa_throw(void *thrown, const std::type_info *type, void *(*)(void *)) {
    if (!strcmp(type->name(), "8ptw_stop")) end("out-of-steps");
    if (!is_a_standard_exception(type)) end_by_throwing("an exception", nullptr);
    /* The name of std::out_of_range is spelled St12out_of_range. */
    const char *name = strncmp(type->name(), "St", 2) ? "an exception" : type->name() + 2 + strspn(type->name() + 2, "0123456789");
    end_by_throwing(name, static_cast<std::exception *>(thrown)->what());
}

/* The library calls this where a check fails, and where it would have thrown. */
void std::__libcpp_verbose_abort(const char *format, ...) noexcept {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    const char *failed = strstr(text, " failed: ");
    if (!failed) end_by_throwing("an exception", text);
    fprintf(stderr, "libc++: runtime error: %s", failed + strlen(" failed: "));
    end("crash");
}

/* ---- Undefined behaviour. The layouts are those of compiler-rt's ubsan_handlers.h. */

struct Place {
    const char *file;
    unsigned line, column;
};

struct Type {
    uint16_t kind, details;
    char name[1];

    int bits() const { return 1 << (details >> 1); }

    /* The library has types that are `long`, and those could not be widened. */
    void ensure_it_is_as_on_a_judge() const {
        if (bits() == 32 && strstr(name, "long")) end("needs computes a size that needs 64 bits, but sizes in a browser have 32 bits. To check it, run `ptw check` in a terminal");
    }

    /* A number that is wider than a pointer is passed by its address. */
    long long read(uintptr_t value) const {
        int spare = 64 - bits();
        if (bits() > 32) return *reinterpret_cast<long long *>(value);
        return details & 1 ? static_cast<long long>(static_cast<uint64_t>(value) << spare) >> spare : value;
    }
};

struct Operation {
    Place place;
    const Type &type;
};

struct Indexing {
    Place place;
    const Type &array, &index;
};

[[noreturn]] static void report(const Place &place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (strstr(place.file, "solution.cpp")) fprintf(stderr, "%s:%u:%u: runtime error: ", place.file, place.line, place.column);
    else fputs("libc++: runtime error: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    end("crash");
}

[[noreturn]] static void overflow(const Operation &it, uintptr_t left, char sign, uintptr_t right) {
    it.type.ensure_it_is_as_on_a_judge();
    if (it.type.bits() > 64) report(it.place, "signed integer overflow in %s", it.type.name);
    report(it.place, "signed integer overflow: %lld %c %lld does not fit in %s", it.type.read(left), sign, it.type.read(right), it.type.name);
}

extern "C" {
void __ubsan_handle_add_overflow_abort(Operation &it, uintptr_t left, uintptr_t right) { overflow(it, left, '+', right); }
void __ubsan_handle_sub_overflow_abort(Operation &it, uintptr_t left, uintptr_t right) { overflow(it, left, '-', right); }
void __ubsan_handle_mul_overflow_abort(Operation &it, uintptr_t left, uintptr_t right) { overflow(it, left, '*', right); }

void __ubsan_handle_negate_overflow_abort(Operation &it, uintptr_t) {
    report(it.place, "signed integer overflow: the lowest %s cannot be negated", it.type.name);
}

void __ubsan_handle_divrem_overflow_abort(Operation &it, uintptr_t left, uintptr_t right) {
    if (it.type.read(right)) overflow(it, left, '/', right);
    report(it.place, "division by zero");
}

/* The command lets any other shift pass. */
void __ubsan_handle_shift_out_of_bounds(Operation &it, uintptr_t, uintptr_t) { it.type.ensure_it_is_as_on_a_judge(); }

void __ubsan_handle_out_of_bounds_abort(Indexing &it, uintptr_t index) {
    report(it.place, "index %lld is out of bounds for %s", it.index.read(index), it.array.name);
}

void __ubsan_handle_vla_bound_not_positive_abort(Operation &it, uintptr_t size) {
    report(it.place, "an array is declared with the size %lld", it.type.read(size));
}

void __ubsan_handle_missing_return(Place &place) {
    report(place, "your code reached the end of a value-returning function without a return");
}
}
