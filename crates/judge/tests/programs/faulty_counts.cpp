// Solutions to the problems that ask for a count, each with a bug to switch on: `faulty_counts FORMAT BUG < input`.
// Any other BUG gives the right program. It needs -fwrapv. Written by a language model.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <string>
typedef long long ll;

std::string format, bug;

template <class Number> Number power(int base, int exponent) {
    Number result = 1;
    while (exponent-- > 0) result *= base;
    return result;
}

template <class Integer> ll four_pegs(int n) {
    Integer least[65] = {0, 1};
    for (int disks = 2; disks <= n; disks++) {
        least[disks] = bug == "small-infinity" ? 9999 : 99999999;
        for (int k = 1; k < disks; k++) {
            if (bug == "halves" && k != disks / 2) continue;
            if (sizeof(Integer) == 8 && bug != "long-long" && disks - k > 40) continue;
            least[disks] = std::min<Integer>(least[disks], 2 * least[k] + ((Integer)1 << (disks - k)) - 1);
        }
    }
    return least[n];
}

// Prints base^exponent + offset.
void print_power(int base, int exponent, int offset) {
    if (bug == "pow-cout") std::cout << pow(base, exponent) + offset << std::endl;
    else if (bug == "pow-printf") printf("%.0f\n", pow(base, exponent) + offset);
    else if (bug == "pow-cast") printf("%lld\n", (ll)pow(base, exponent) + offset);
    else if (bug == "pow-int") printf("%d\n", (int)pow(base, exponent) + offset);
    else if (bug == "percent-f") printf("%f\n", pow(base, exponent) + offset);
    else if (bug == "float") printf("%.0f\n", power<float>(base, exponent) + offset);
    else if (bug == "int") printf("%d\n", power<int>(base, exponent) + offset);
    else if (bug == "unsigned") printf("%u\n", power<unsigned>(base, exponent) + offset);
    else if (bug == "int-shift") printf("%d\n", 1 << exponent);
    else if (bug == "int-divided") printf("%d\n", power<int>(base, exponent + 1) / base + offset);
    else if (bug == "no-offset") printf("%lld\n", power<ll>(base, exponent));
    else if (bug == "one-power-more") printf("%lld\n", power<ll>(base, exponent + 1) + offset);
    else printf("%lld\n", power<ll>(base, exponent) + offset);
}

int main(int, char **words) {
    format = words[1];
    bug = words[2];
    int n, k;
    if (format != "hdu1207" && format != "hdu2064") std::cin >> n;
    for (int number = 1; std::cin >> n; number++) {
        if (bug == "labelled") printf("Case %d: ", number);
        if (format == "hdu1207") printf("%lld\n", bug == "int" ? four_pegs<int>(n) : four_pegs<ll>(n));
        if (format == "hdu2064") print_power(3, n, -1);
        if (format == "hdu2077") print_power(3, n - 1, 1);
        if (format == "hdu1996") print_power(3, n, 0);
        if (format == "hdu1995" && std::cin >> k) print_power(2, n - k, 0);
    }
}
