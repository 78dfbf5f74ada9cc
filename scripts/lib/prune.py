"""Leaves out of the library what a program cannot use.

A declaration stays if its name is spelled by the program, the standard library or a declaration that
stays. Scopes and overloads are not told apart, so every lookup that is left finds what it found before.
"""

import re
from collections import defaultdict

from .declarations import declarations_in, flat, grouped
from .names import is_standard

ASSERT = "BFSPATH_DETAIL_ASSERT"
NODISCARD = ["[[", "nodiscard", "]]"]


def without_checks(tokens):
    """Drops [[nodiscard]] and the assertions that only the library's tests turn on."""
    kept, at = [], 0
    while at < len(tokens):
        if tokens[at : at + len(NODISCARD)] == NODISCARD:
            at += len(NODISCARD)
        elif tokens[at] == ASSERT and kept[-1] in (";", "{", "}"):
            at = tokens.index(";", at + len(flat(grouped(tokens[at:])[:2]))) + 1
        else:
            kept.append(tokens[at])
            at += 1
    return kept


def directives_needed(directives, spelled):
    """Drops the library's macros that are not `spelled`, and the switch that its tests turn off built-ins with."""
    for directive in directives:
        macro = re.match(r"#define (\w+)", directive)
        if not macro or macro[1] in spelled:
            yield directive.replace(" && !defined(BFSPATH_DETAIL_PORTABLE)", "")


def names_reached(declarations, outside):
    reached = set(outside)
    waiting = defaultdict(list)  # By the name that would bring them in.
    to_visit = list(declarations)
    while to_visit:
        declaration = to_visit.pop()
        if not is_needed(declaration, reached):
            waiting[declaration.name].append(declaration)
            continue
        to_visit += declaration.members
        for name in set(declaration.head) - reached:
            reached.add(name)
            to_visit += waiting.pop(name, [])
    return reached


def is_needed(declaration, reached):
    return declaration.name is None or declaration.name in reached or is_standard(declaration.name)


def tokens_needed(declarations, reached):
    for declaration in declarations:
        if is_needed(declaration, reached):
            yield from declaration.head
            yield from tokens_needed(declaration.members, reached)
            yield from declaration.tail


def with_namespaces_joined(declarations):
    """Makes one of each row of blocks of the same namespace."""
    row = []
    for declaration in declarations:
        if row and declaration.head[0] == "namespace" and declaration.head == row[-1].head:
            row[-1] = row[-1]._replace(members=row[-1].members + declaration.members)
        else:
            row.append(declaration)
    return row


def pruned(tokens, outside):
    """`outside` holds the names that the program spells."""
    declarations = with_namespaces_joined(declarations_in(tokens))
    return list(tokens_needed(declarations, names_reached(declarations, outside)))
