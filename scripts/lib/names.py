"""Tells the names that are the library's own from those that other text may know."""

import re
from pathlib import Path

KEYWORDS = frozenset(
    """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum explicit export extern
    false final float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq override private protected public register reinterpret_cast requires
    return short signed sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename union unsigned using virtual void volatile
    wchar_t while xor xor_eq""".split()
)
STANDARD = frozenset(re.sub(r"#.*", "", Path(__file__).with_name("standard_names.txt").read_text()).split())
IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
RESERVED_OR_MACRO = re.compile(r"_\w*|[A-Z][A-Z0-9_]{2,}|errno")


def is_name(token):
    return bool(IDENTIFIER.fullmatch(token)) and token not in KEYWORDS


def is_reserved(name):
    """Whether it may be the compiler's, or a macro."""
    return bool(RESERVED_OR_MACRO.fullmatch(name))


def is_standard(name):
    """A single letter is a member only of the random engines and distributions, which no header uses."""
    return (name in STANDARD and len(name) > 1) or is_reserved(name)


def words_in(texts):
    return set(IDENTIFIER.findall(" ".join(texts)))


def own_names(tokens, outside):
    """The names that mean nothing to the compiler, the standard library or the `outside` text."""
    return {name for name in set(tokens) - outside if is_name(name) and not is_standard(name)}
