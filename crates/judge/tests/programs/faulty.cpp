// Solutions to the judges' problems, each with a bug to switch on: `faulty FORMAT BUG < input`.
// They are one file so that they cost one run of the compiler. Written by a language model.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <vector>
typedef long long ll;

const char *bug;
bool is(const char *name) { return !strcmp(bug, name); }

ll half(int n) {
    if (is("int-shift")) return 1 << (n - 1);
    if (is("int-pow")) return (int)pow(2, n - 1);
    if (is("whole-for-half")) return 1ULL << n;
    if (is("short-table")) return n > 40 ? 0 : 1LL << (n - 1);
    return 1LL << (n - 1);
}

// Reads a case, and returns whether there was one.
bool read_case(int &n, ll &m) {
    static int narrow;
    if (is("int-cin")) {
        std::cin >> n >> narrow;
        m = narrow;
        return true;
    }
    if (is("int-scanf")) {
        if (scanf("%d %d", &n, &narrow) != 2) return false;
        m = narrow;
    } else if (is("double")) {
        double wide;
        if (scanf("%d %lf", &n, &wide) != 2) return false;
        m = wide < 9.2e18 ? (ll)wide : 9223372036854775807LL;
    } else if (scanf("%d %lld", &n, &m) != 2) {
        return false;
    }
    if (is("unsigned")) m = (unsigned)m;
    if (is("late") && n) m += m < 9223372036854775807LL;
    if (is("early") && n) m--;
    if (is("two-late") && n) m += 2 * (m < 9223372036854775806LL);
    if (is("one-disk-more") && n) n++;
    return true;
}

void find_move(int n, ll m, int from, int spare, int to) {
    if (n == 0) return;
    if (m == half(n) || (n == 1 && is("base-case-int"))) {
        if (is("reversed")) printf("%d %d %d\n", n, to, from);
        else if (is("prints-spare")) printf("%d %d %d\n", n, from, spare);
        else if (is("from-zero")) printf("%d %d %d\n", n, from - 1, to - 1);
        else printf("%d %d %d\n", n, from, to);
    } else if (m < half(n)) {
        if (is("first-call")) find_move(n - 1, m, from, spare, to);
        else if (is("same-peg-twice")) find_move(n - 1, m, from, spare, spare);
        else find_move(n - 1, m, from, to, spare);
    } else {
        ll rest = m - half(n) + is("forgets-move") - is("subtracts-twice");
        if (is("second-call")) find_move(n - 1, rest, from, spare, to);
        else if (is("second-call-rotated")) find_move(n - 1, rest, spare, to, from);
        else find_move(n - 1, rest, spare, from, to);
    }
}

std::vector<int> pegs[3];

void place(int n, ll m, int from, int spare, int to) {
    if (n == 0) return;
    if (m < half(n) + is("boundary")) {
        pegs[from].push_back(n);
        if (is("first-call")) place(n - 1, m, from, spare, to);
        else place(n - 1, m, from, to, spare);
    } else {
        pegs[is("prints-spare") ? spare : to].push_back(n);
        ll rest = m - half(n) + is("forgets-move") - is("subtracts-twice") - is("boundary");
        if (is("second-call")) place(n - 1, rest, from, spare, to);
        else place(n - 1, rest, spare, from, to);
    }
}

void print_pegs(int n, ll m) {
    for (auto &peg : pegs)
        if (!is("not-cleared")) peg.clear();
    if (is("swapped")) place(n, m, 0, 2, 1);
    else place(n, m, 0, 1, 2);
    for (auto &peg : pegs) {
        if (peg.empty() && is("skips-empty")) continue;
        printf("%d", (int)peg.size());
        for (size_t i = 0; i < peg.size(); i++) printf(" %d", peg[is("top-first") ? peg.size() - 1 - i : i]);
        puts("");
    }
}

void list(int n, int from, int spare, int to) {
    if (n == 0) return;
    if (is("print-first")) printf("%d %d\n", from, to);
    if (is("first-call")) list(n - 1, from, spare, to);
    else list(n - 1, from, to, spare);
    if (is("with-disk")) printf("%d %d %d\n", n, from, to);
    else if (is("prints-spare")) printf("%d %d\n", from, spare);
    else if (!is("print-first")) printf("%d %d\n", from, to);
    if (is("second-call")) list(n - 1, from, spare, to);
    else list(n - 1, spare, from, to);
}

void print_list() {
    int n;
    std::cin >> n;
    if (is("pow-cout")) std::cout << pow(2, n) - 1 << std::endl;
    else if (is("pow-printf")) printf("%.0f\n", pow(2, n) - 1);
    else if (is("int-shift")) printf("%d\n", (1 << n) - 1);
    else if (is("long-shift")) printf("%lld\n", (1LL << n) - 1);
    else printf("%llu\n", (1ULL << n) - 1);
    if (n <= 20) is("swapped") ? list(n, 1, 3, 2) : list(n, 1, 2, 3);
}

int main(int, char **words) {
    const char *format = words[1];
    bug = words[2];
    if (!strncmp(format, "boj", 3)) return print_list(), 0;
    int cases, n = 0;
    ll m;
    std::cin >> cases;
    while (cases-- && read_case(n, m)) {
        if (is("base-case-int")) m = (int)m;
        if (!strcmp(format, "hdu2184")) print_pegs(n, m);
        else if (is("swapped")) find_move(n, m, 1, 3, 2);
        else find_move(n, m, 1, 2, 3);
    }
}
