"""Solutions to the judges' problems, each with a bug to switch on: `faulty.py FORMAT BUG < input`.

They go by formulas and loops where those in faulty.cpp recurse. Written by a language model.
"""
import math
import sys

problem, bug = sys.argv[1:]
words = sys.stdin.read().split()


def pairs(numbers):
    for n, m in zip(numbers[::2], numbers[1::2]):
        if n != "0":
            yield int(n), int(float(m)) if bug == "float" else int(m) + (bug == "late") - (bug == "early")


def hdu2175():
    for n, m in pairs(words):
        disk = (m & -m).bit_length()
        if bug == "log":
            disk = math.log2(m & -m) + 1
        elif bug == "highest-bit":
            disk = m.bit_length()
        elif bug == "counts-ones":
            disk = bin(m).count("1")
        print({"from-zero": disk - 1, "from-largest": n + 1 - int(disk)}.get(bug, disk))


def hdu2511():
    for case, (n, m) in enumerate(pairs(words[1:]), 1):
        source, target = (m & m - 1) % 3, ((m | m - 1) + 1) % 3
        if bug == "xor-for-or":
            target = ((m ^ m - 1) + 1) % 3
        names = [1, 2, 3] if n % 2 or bug == "no-parity" else [1, 3, 2]
        label = f"Case {case}: " if bug == "labelled" else ""
        print(f"{label}{(m & -m).bit_length()} {names[source]} {names[target]}")


def uva254():
    for n, m in pairs(words):
        counts = [0, 0, 0]
        source, spare, target = (0, 2, 1) if n % 2 and bug != "always-c" else (0, 1, 2)
        m %= 2**64 if bug == "64-bit" else 2**200
        for disk in range(n, int(bug == "skips-smallest"), -1):
            half = 2 ** (disk - 1)
            if m < half:
                counts[source] += 1
                spare, target = target, spare
            else:
                counts[target] += 1
                m -= 0 if bug == "m-unchanged" else half - (bug == "forgets-move")
                if bug != "second-call":
                    source, spare = spare, source
        print(*(sorted(counts) if bug == "sorted" else counts))


def hdu1997():
    numbers = iter(map(int, words))
    for _ in range(next(numbers)):
        n = next(numbers)
        place = {next(numbers): peg for peg in range(3) for _ in range(next(numbers))}
        source, spare, target = (0, 2, 1) if bug == "swapped" else (0, 1, 2)
        occurs = True
        for disk in range(n, n - 1 if bug == "largest-only" else 0, -1):
            occurs = occurs and place[disk] != spare
            if place[disk] == source:
                spare, target = target, spare
            elif bug != "second-call":
                source, spare = spare, source
        print(occurs if bug == "capital" else str(occurs != (bug == "negated")).lower())


def ybt1205():
    def carry(n, source, target, spare):
        if n > (bug == "base-case"):
            carry(n - 1, source, spare, target)
            print(source, 1 if bug == "always-one" else n, target, sep=" -> " if bug == "spaced" else "->")
            carry(n - 1, *((source, target, spare) if bug == "second-call" else (spare, target, source)))

    a, b, c = "abc" if bug == "fixed-names" else words[1:]
    carry(int(words[0]), *((a, c, b) if bug == "swapped" else (a, b, c)))


globals()[problem]()
