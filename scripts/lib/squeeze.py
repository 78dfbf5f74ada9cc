"""Makes C++ short, with few spaces, short names, and macros for the runs of tokens that it repeats.

After the preprocessor, the compiler sees the very tokens that went in, but for the names that the
caller lets change. Each of those gets one new name, which nothing else has.
"""

import heapq
import re
from collections import Counter
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from .names import is_name, is_standard, words_in

WIDTH = 190
LONGEST_RUN = 12  # In tokens, of which some may be macros.
ROUNDS = (20, 60, 140, 300, 600, 1400)  # How many macros there may be after each count of the runs.
NAME = "Aa"  # What a short name is reckoned to cost.

# No system header has a macro of these names, but for I and B0.
NAMES = [letter for letter in ascii_letters if letter != "I"]
NAMES += [first + second for first in ascii_uppercase for second in ascii_lowercase]
NAMES += [first + second for first in ascii_lowercase for second in ascii_uppercase]
NAMES += [first + second for first in ascii_lowercase for second in ascii_lowercase + digits + "_"]
NAMES += [first + second for first in ascii_uppercase for second in digits[1:] + "_"]
NAMES += [first + second + digit for first in ascii_uppercase for second in ascii_lowercase for digit in digits]

WORD_EDGE = frozenset(ascii_letters + "0123456789_\"'")
FUSING = frozenset("++ -- && || << >> :: -> // /* .* .. += -= *= /= %= ^= &= |= <= >= == != => >*".split())
FUNCTION_MACRO = re.compile(r"[A-Z][A-Z0-9_]{2,}|assert|offsetof")


def gap(left, right):
    """A space, if without one the two tokens would be read as others."""
    words = left[-1] in WORD_EDGE and right[0] in WORD_EDGE
    number = left[0].isdigit() and right[0] in ".+-"
    return " " if words or number or left[-1] + right[0] in FUSING else ""


def joined(tokens):
    return tokens[0] + "".join(gap(left, right) + right for left, right in zip(tokens, tokens[1:]))


def wrapped(tokens):
    lines, last = [""], None
    for token in tokens:
        is_directive = token.startswith("#")
        if last and (is_directive or last.startswith("#") or len(lines[-1] + token) >= WIDTH):
            lines.append(token)
        else:
            lines[-1] += gap(last, token) + token if last else token
        last = token
    return lines


def with_macro_calls_whole(tokens):
    """Makes one token of each, as the preprocessor would miss a bracket that a macro hides."""
    call = []
    for token, following in zip(tokens, tokens[1:] + [""]):
        if call or (following == "(" and FUNCTION_MACRO.fullmatch(token)):
            call.append(token)
            if token == ")" and call.count("(") == call.count(")"):
                yield joined(call)
                call = []
        else:
            yield token


def names_out_of_reach(tokens):
    """Those in a directive, an attribute or a macro's call, which cannot be renamed."""
    whole = (token for token in with_macro_calls_whole(tokens) if not is_name(token) and token[0] != '"')
    return words_in([*whole, *re.findall(r"\[\[.*?\]\]", " ".join(tokens))])


class Abbreviator:
    """Greedily makes a macro of the run that saves the most bytes.

    Each token is written as one character, so that `str` does the searching and replacing. `text`
    is the code and then the body of each macro, with an END after each.
    """

    END = "\0"

    def __init__(self, tokens, renamable, overhead):
        self.overhead = overhead  # The bytes of a macro's directives, without its body.
        symbols = {token: chr(n) for n, token in enumerate(dict.fromkeys(["#", *tokens]))}
        self.spelling = {symbol: token for token, symbol in symbols.items()}
        self.renamed = [symbol for token, symbol in symbols.items() if token in renamable]
        self.spelling.update(dict.fromkeys(self.renamed, NAME))
        self.text = "".join(symbols[token] for token in tokens) + self.END
        self.macros = []
        directives = re.escape("".join(symbols[token] for token in symbols if token.startswith("#")))
        self.stretch = re.compile(f"[^{directives}]+")

    def spell(self, run):
        return [self.spelling[symbol] for symbol in run]

    def most_saved(self, run, uses):
        length = len(joined(self.spell(run)))
        return uses * (length - len(NAME)) - length - self.overhead

    def saved(self, run):
        """Counts also the spaces that a name needs where punctuation needed none."""
        between = self.text.split(run)
        saved = self.most_saved(run, len(between) - 1)
        if self.spelling[run[0]][0] not in WORD_EDGE:
            saved -= sum(not part or self.spelling[part[-1]][-1] in WORD_EDGE for part in between[:-1])
        if self.spelling[run[-1]][-1] not in WORD_EDGE:
            saved -= sum(not part or self.spelling[part[0]][0] in WORD_EDGE for part in between[1:])
        return saved

    def candidates(self):
        """A heap of the repeated runs, by what each can save at most."""
        counts = Counter(
            stretch[start : start + length]
            for stretch in self.stretch.findall(self.text)
            for length in range(1, LONGEST_RUN + 1)
            for start in range(len(stretch) - length + 1)
        )
        return sorted((-self.most_saved(run, uses), run) for run, uses in counts.items() if uses > 1)

    def add_macros(self, total):
        """Adds macros until there are `total`, or no other saves a byte."""
        heap = self.candidates()
        while heap and heap[0][0] < 0 and len(self.macros) < total:
            promised, run = heapq.heappop(heap)
            saved = self.saved(run)
            if saved < -promised:
                heapq.heappush(heap, (-saved, run))
                continue
            symbol = chr(len(self.spelling))
            self.spelling[symbol] = NAME
            self.macros.append(symbol)
            self.text = self.text.replace(run, symbol) + run + self.END


def squeezed(tokens, taken, lent, renamable, undefine):
    """The lines of the code, in which a directive is one token.

    Nothing is given a `taken` name, but a macro may have one that is `lent`, and is undefined afterwards.
    """
    tokens = list(with_macro_calls_whole(tokens))
    fixed = words_in(tokens) - renamable
    usable = [name for name in NAMES if is_name(name) and not is_standard(name) and name not in fixed]
    names = [name for name in usable if name not in taken]
    letters = [name for name in usable if name in taken & lent and len(name) == 1]
    overhead = len(f"#define {NAME} \n") + (len(f"#undef {NAME}\n") if undefine else 0)
    work = Abbreviator(tokens, renamable, overhead)
    for total in ROUNDS:
        work.add_macros(min(total, len(names) - len(work.renamed)))
    commonest_first = sorted(work.macros + work.renamed, key=work.text.count, reverse=True)
    borrowers = dict(zip((symbol for symbol in commonest_first if symbol in work.macros), letters))
    others = [symbol for symbol in commonest_first if symbol not in borrowers]
    work.spelling.update(borrowers | {symbol: names[rank] for rank, symbol in enumerate(others)})

    code, *bodies, _ = map(work.spell, work.text.split(work.END))
    macros = work.spell(work.macros)
    return [
        *(f"#define {name} {joined(body)}" for name, body in zip(macros, bodies)),
        *wrapped(code),
        *(f"#undef {name}" for name in macros if undefine or name in letters),
    ]
