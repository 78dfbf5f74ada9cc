"""Cuts the library's tokens into declarations, and finds the name of each that could be left out.

This reads C++ as the library writes it, and no more. What it is unsure of gets no name.
"""

from typing import NamedTuple

from .names import IDENTIFIER, is_name

CLASS_KEYS = ("class", "struct", "union")
ACCESS = ("public", "protected", "private")


class Declaration(NamedTuple):
    """Its tokens are `head`, then those of the `members` of a class or namespace, then `tail`."""

    name: str
    head: list
    members: tuple = ()
    tail: tuple = ()


def grouped(tokens):
    """Makes one list of each outermost pair of round brackets or braces, with all that it holds."""
    items, depth = [], 0
    for token in tokens:
        if depth:
            items[-1].append(token)
        else:
            items.append([token])
        depth += (token in ("(", "{")) - (token in (")", "}"))
    return items


def flat(items):
    return [token for item in items for token in item]


def outline(items):
    """The first token of each item, but for template parameters and arguments."""
    marks, depth = [], 0
    for mark, *_ in items:
        if mark == "<" and marks[-1:] != ["operator"]:
            depth += 1
        elif depth and mark in (">", ">>"):
            depth = max(depth - len(mark), 0)
        elif not depth:
            marks.append(mark)
    return marks


def ends_in_requirements(marks):
    """Whether the last braces are those of a requires-expression, and so not a function's body."""
    before = marks[:-2] if marks[-2:-1] == ["("] else marks[:-1]
    return before[-2:] in (["requires", "requires"], ["&&", "requires"], ["||", "requires"])


def is_complete(items, following):
    first, last = items[0][0], items[-1][0]
    if last == ";" or first.startswith("#") or (first in ACCESS and last == ":"):
        return True
    if last != "{" or not (IDENTIFIER.fullmatch(following) or following[0] in "[~#"):
        return False
    marks = outline(items)
    return not ends_in_requirements(marks) and not {*CLASS_KEYS, "enum"} & set(marks)


def declared_name(marks):
    """None for what works without being named, such as an operator, a data member or an assertion."""
    for at, (mark, following) in enumerate(zip(marks, marks[1:])):
        if mark in ("operator", "virtual", "namespace", "static_assert"):
            return None
        if mark == "enum" and following not in CLASS_KEYS:
            return None
        if mark in (*CLASS_KEYS, "concept", "using"):
            is_plain = is_name(following) and marks[at + 2 : at + 3] != ["::"] and "friend" not in marks
            return following if is_plain else None
        if is_name(mark) and following in ("(", "=", "{", "[", ";"):
            is_function = following == "(" and marks[at + 2 : at + 3] != ["("]
            is_qualified = marks[:at][-1:] == ["::"]
            return mark if (is_function or "constexpr" in marks[:at]) and not is_qualified else None
    return None


def declaration_of(items):
    marks = outline(items)
    name = declared_name(marks)
    is_class = marks[-2:] == ["{", ";"] and set(CLASS_KEYS) & set(marks) and "enum" not in marks
    if is_class or (marks[0] == "namespace" and marks[-1] == "{"):
        at = len(items) - (2 if is_class else 1)
        members = tuple(declarations_in(items[at][1:-1]))
        return Declaration(name, [*flat(items[:at]), "{"], members, ("}", *flat(items[at + 1 :])))
    return Declaration(name, flat(items))


def declarations_in(tokens):
    """A directive is one token. Between declarations, it counts as one of them."""
    items, start = grouped(tokens), 0
    for end in range(1, len(items) + 1):
        if end == len(items) or is_complete(items[start:end], items[end][0]):
            yield declaration_of(items[start:end])
            start = end
