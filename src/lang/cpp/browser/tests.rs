use super::{addresses, stacks, widths};
use crate::lang::CPP;
use crate::syntax::{Source, Splice};

fn changed(change: fn(&Source) -> Vec<Splice>, code: &str) -> String {
    let source = CPP.parse(code);
    source.spliced(change(&source))
}

#[test]
fn what_has_64_bits_on_a_judge_is_widened() {
    for [narrow, wide] in [
        ["long a; unsigned long int b;", "long long a; unsigned long long int b;"],
        ["#define ll long\nvector<long> a;", "#define ll long long\nvector<long long> a;"],
        ["auto a = {1L, 2ul, 0xFFLU, 1'000l};", "auto a = {1LL, 2uLL, 0xFFULL, 1'000LL};"],
        ["std::size_t a = LONG_MAX;", "std::uint64_t a = LLONG_MAX;"],
        ["int a = v[0].size() - 1;", "int a =  ptw_wide(v[0].size()) - 1;"],
        [r#"int a = printf("long %5ld %zu");"#, r#"int a = printf("long %5lld %llu");"#],
    ] {
        assert_eq!(changed(widths::widened, narrow), wide);
    }
}

#[test]
fn nothing_else_is_widened() {
    let code =
        "long long a = 1LL + 2ull; long int long b; long double c = 1.0L + 1e-9L; double long d;
        int longest, along, x1L; char e = '\"'; // long
        /* long */ long long int f;";
    assert_eq!(changed(widths::widened, code), code);
}

#[test]
fn only_a_recursive_function_whose_type_is_known_is_nested() {
    let nested = |code| changed(stacks::nested, code);
    assert_eq!(
        nested("long f(int n) {return f(n);} int g() {return f(1);}"),
        "long f(int n) { return ptw_nested([&]() -> long long { return f(n);});} int g() {return f(1);}"
    );
    assert_eq!(
        nested("void g() { auto f = [&](auto&& self) -> int {return self(self);}; }"),
        "void g() { auto f = [&](auto&& self) -> int { return ptw_nested([&]() -> int { return self(self);});}; }"
    );
    for kept in [
        "const vector<int>& f(int n) { return f(n); }",
        "auto f(int n) { if (n) return 0; return f(n); }",
        "constexpr int f(int n) { return n ? f(n - 1) : 0; }",
    ] {
        assert_eq!(nested(kept), kept);
    }
}

#[test]
fn an_index_is_left_unchecked_only_where_its_cell_is_not_read() {
    assert_eq!(
        changed(
            addresses::unchecked,
            "void f() { int &a = t[i][j], b = t[i], *c = &t[n], d = 1 & t[0]; }"
        ),
        "void f() { int &a =  ptw_cells(t[i])[j], b = t[i], *c = & ptw_cells(t)[n], d = 1 & t[0]; }"
    );
}
