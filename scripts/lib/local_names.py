"""Lets the parameters and variables of different declarations share names.

A name is local if no namespace, class or enumeration declares it. It can then be seen only in the
declaration that spells it, and in that one's members. Numbering such names afresh in each declaration
leaves few of them, so they get the shortest spellings, and like code becomes the same code.
"""

import re

from .declarations import CLASS_KEYS, declarations_in, grouped, outline
from .names import is_name, is_reserved

BEFORE_MEMBER = (".", "->", "::")
BEFORE_DECLARED = (*CLASS_KEYS, "namespace")
AFTER_DECLARED = ("(", "=", "{", "[", "[[", ";", ",", ":")
UNREAD_BODY = re.compile(r"\b(?:enum|struct|union|class)(?: \w+)*(?: : [^{;]*)? \{")  # Not cut into members.


def names_declared(declarations):
    """All that are declared outside functions, and some more."""
    for declaration in declarations:
        marks = outline(grouped([*declaration.head, *declaration.tail]))
        if UNREAD_BODY.search(" ".join(declaration.head[:-1])):
            yield from declaration.head
        for before, mark, after in zip(["", *marks], marks, [*marks[1:], ";"]):
            if before in BEFORE_DECLARED or (after in AFTER_DECLARED and before != "="):
                yield mark
        yield from names_declared(declaration.members)


def names_of_members(tokens):
    """Those that are reached through something else, and those in a declarator like `(*name)()`."""
    for before, token, after, last in zip(tokens, tokens[1:], tokens[2:], tokens[3:]):
        if before in BEFORE_MEMBER or before == "template" or (after == ")" and last in ("(", "[")):
            yield token


def renumbered(declarations, local, enclosing):
    for declaration in declarations:
        numbers = dict(enclosing)
        for token in declaration.head:
            yield f"bfspath_local_{numbers.setdefault(token, len(numbers))}" if token in local else token
        yield from renumbered(declaration.members, local, numbers)
        yield from declaration.tail


def with_locals_shared(tokens, own, fixed):
    """A name that is not the library's `own` may be local too, if it cannot be a function or a scope."""
    declarations = list(declarations_in(tokens))
    called = {token for token, after in zip(tokens, tokens[1:]) if after in ("(", "<", "::")}
    variables = {name for name in set(tokens) - called - fixed if is_name(name) and not is_reserved(name)}
    local = (own | variables) - {*names_declared(declarations), *names_of_members(tokens)}
    return list(renumbered(declarations, local, {}))
