/* Prints the marks of a C or C++ solution; src/syntax/instrument/mod.rs has the format. */
#include <stdio.h>
#include <stdlib.h>

static int ptw_marks_left = 1000;

static void ptw_begin(long long budget) { ptw_marks_left = budget; }

static void ptw_report(int mark, const char *text) {
    if (--ptw_marks_left < 0) {
        fputs("ptw_stop\n", stderr);
        _Exit(1);
    }
    fprintf(stderr, "\036%d %s\n", mark, text);
}

static void ptw_report_table(int mark, const void *table, long long length) {
    char text[64];
    snprintf(text, sizeof text, length < 0 ? "#%llu " : "#%llu %lld", (unsigned long long)table, length);
    ptw_report(mark, text);
}

#ifdef __cplusplus

#include <string>
#include <type_traits>
#include <utility>

/* Of the overloads that suit a type, the one with the highest rank is taken. */
template <int N> struct ptw_rank : ptw_rank<N - 1> {};
template <> struct ptw_rank<0> {};

template <class T> std::string ptw_spell(const T &value);

template <class T> std::string ptw_spell(const T &, ptw_rank<0>) { return "?"; }

template <class T> auto ptw_spell(const T &list, ptw_rank<1>) -> decltype(list.begin(), list.front(), std::string()) {
    if (list.size() > 24) return "?";
    std::string text;
    for (const auto &item : list) text += (text.empty() ? "" : ",") + ptw_spell(item);
    return "[" + text + "]";
}

template <class T> auto ptw_spell(const T &pair, ptw_rank<2>) -> decltype(pair.first, pair.second, std::string()) {
    return "[" + ptw_spell(pair.first) + "," + ptw_spell(pair.second) + "]";
}

/* A cell of a vector<bool>. */
template <class T> auto ptw_spell(const T &bit, ptw_rank<3>) -> decltype(bit.operator bool(), T(bit).flip(), std::string()) {
    return bit ? "true" : "false";
}

template <class T> auto ptw_spell(const T &number, ptw_rank<4>) -> std::enable_if_t<std::is_arithmetic_v<T>, std::string> {
    if (std::is_same_v<T, bool>) return number ? "true" : "false";
    return std::is_integral_v<T> ? std::to_string((long long)number) : std::to_string((double)number);
}

template <class T> auto ptw_spell(const T &text, ptw_rank<5>) -> decltype(text.c_str(), std::string()) {
    return '"' + text.substr(0, 80);
}

template <class T> std::string ptw_spell(const T &value) { return ptw_spell(value, ptw_rank<5>()); }

template <class T> T ptw_see(int mark, T &&value) {
    ptw_report(mark, ptw_spell(value).c_str());
    return std::forward<T>(value);
}

template <class T> long long ptw_length(const T &, ptw_rank<0>) { return std::is_array_v<T> ? (long long)std::extent_v<T> : -1; }

template <class T> auto ptw_length(const T &list, ptw_rank<1>) -> decltype(list.front(), 0LL) { return list.size(); }

template <class T> T ptw_table(int mark, T &&table) {
    if constexpr (std::is_pointer_v<std::remove_reference_t<T>>) ptw_report_table(mark, table, -1);
    else ptw_report_table(mark, &table, ptw_length(table, ptw_rank<1>()));
    return std::forward<T>(table);
}

struct ptw_frame {
    int mark;
    ~ptw_frame() { ptw_report(mark, "0"); }
};
#define PTW_FRAME(mark) ptw_frame ptw_this_frame{mark}

#else

static void ptw_report_number(int mark, int is_number, long long number) {
    char text[32];
    snprintf(text, sizeof text, "%lld", number);
    ptw_report(mark, is_number ? text : "?");
}

#define PTW_IF_NUMBER(value, then) \
    _Generic((value), _Bool: then, char: then, signed char: then, short: then, int: then, unsigned: then, \
             long: then, unsigned long: then, long long: then, double: then, default: 0)
#define ptw_see(mark, value) \
    ({ __auto_type ptw_it = (value); ptw_report_number(mark, PTW_IF_NUMBER(ptw_it, 1), PTW_IF_NUMBER(ptw_it, ptw_it)); ptw_it; })
#define ptw_table(mark, table) ({ __auto_type ptw_it = (table); ptw_report_table(mark, ptw_it, -1); ptw_it; })

static void ptw_leave(int *mark) { ptw_report(*mark, "0"); }
#define PTW_FRAME(mark) int ptw_this_frame __attribute__((cleanup(ptw_leave))) = mark

#endif
