/* Comes before every solution in a browser, precompiled. src/lang/cpp/browser has the reasons. */

/* A check of the library's that fails would only trap. This makes it say what it found. */
#include <__assertion_handler>
#include <__verbose_abort>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)

#include <bits/stdc++.h>
/* GCC's <bits/stdc++.h> brings these in too. */
#include <alloca.h>
#include <strings.h>
#include <sys/types.h>

/* A browser has only the clock on the wall. */
#define CLOCK_THREAD_CPUTIME_ID CLOCK_MONOTONIC

namespace std {
/* GCC's library has these two, and solutions use them. libc++ has a `__gcd` that is not the same. */
template <class T> constexpr T ptw_gcd(T a, T b) {
    while (b != 0) a = exchange(b, a % b);
    return a;
}
template <class T> constexpr T __lg(T n) { return bit_width(static_cast<make_unsigned_t<T>>(n)) - 1; }
}

/* A size has 32 bits here and 64 on a judge. */
constexpr unsigned long long ptw_wide(unsigned long size) { return size; }
constexpr long long ptw_wide(long size) { return size; }
template <class T> constexpr T ptw_wide(T &&other) { return static_cast<T &&>(other); }

/* A vector as a pointer, whose indices are not checked. Any other table stays as it is. */
template <class T> constexpr T *ptw_cells(T *table) { return table; }
template <class T> requires std::is_class_v<std::remove_reference_t<T>> constexpr decltype(auto) ptw_cells(T &&table) {
    if constexpr (std::ranges::contiguous_range<T>) return std::ranges::data(table);
    else return static_cast<T &&>(table);
}

/* The body of a function that may call itself. Every so many calls deep, it runs on a new stack. */
extern "C" int ptw_depth;
extern "C" void ptw_on_new_stack(void (*run)(void *), void *work);

template <class F> [[gnu::noinline]] auto ptw_move_stack(F &body) -> decltype(body()) {
    if constexpr (std::is_void_v<decltype(body())>) {
        ptw_on_new_stack([](void *it) { (*static_cast<F *>(it))(); }, &body);
    } else {
        using Result = decltype(body());
        alignas(Result) char room[sizeof(Result)];
        auto work = [&] { ::new (room) Result(body()); };
        ptw_move_stack(work);
        struct Owner {
            Result *it;
            ~Owner() { it->~Result(); }
        } owner{std::launder(reinterpret_cast<Result *>(room))};
        return std::move(*owner.it);
    }
}

struct ptw_level {
    [[gnu::always_inline]] ptw_level() { ptw_depth++; }
    [[gnu::always_inline]] ~ptw_level() { ptw_depth--; }
};

template <class F> [[gnu::always_inline]] inline auto ptw_nested(F body) -> decltype(body()) {
    ptw_level level;
    return ptw_depth % 512 != 256 ? body() : ptw_move_stack(body);
}

/* Never called. What it uses is instantiated once, here, and not in each build. */
template <class T> void ptw_use_table(int *numbers, T cell) {
    std::vector<T> empty, sized(1), filled(1, cell), copy(filled), listed{cell, cell};
    empty.push_back(cell), empty.push_back(T(cell)), empty.resize(1), empty.resize(1, cell), empty.assign(1, cell);
    empty = copy, copy = std::move(filled), sized[0] = listed.back(), empty.pop_back(), empty.clear();
    for (auto &&it : copy) *numbers += copy.size() + copy.empty() + sizeof it;
}

template <class T> void ptw_use_tables(int *numbers) {
    using Row = std::vector<T>;
    ptw_use_table(numbers, T()), ptw_use_table(numbers, Row(numbers, numbers)), ptw_use_table(numbers, std::vector<Row>());
    *numbers = std::max(T(), T()) + std::min(T(), T()) + std::max({T(), T()}) + std::min({T(), T()});
}

inline void ptw_use_library(int *numbers) {
    ptw_use_tables<int>(numbers), ptw_use_tables<long long>(numbers), ptw_use_tables<bool>(numbers);
    ptw_use_table(numbers, std::pair(0, 0));
    std::vector<int> row;
    std::sort(row.begin(), row.end());
    std::unordered_map<int, int> by_number;
    std::map<std::pair<int, int>, int> by_pair;
    by_number[0] = by_number.count(0) + by_pair[{0, 0}] + by_pair.count({0, 0});
    std::string text = "[" + std::to_string(0LL) + std::string("") + "]";
    text += '"' + text.substr(0, 1);
}
