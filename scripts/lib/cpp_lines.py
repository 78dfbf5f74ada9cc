"""Cuts C++ into lines and tokens, as the preprocessor sees them."""

import re
from typing import NamedTuple

PIECE = re.compile(
    r"""(?P<end> \r?\n | \Z )
      | (?P<space> [ \t\f\v] | \\\r?\n )
      | (?P<comment> //(?:\\\r?\n|[^\r\n])* | /\*.*?\*/ )
      | (?P<token> (?:u8|[uUL])? (?: R"(?P<mark>[^\s(]*)\(.*?\)(?P=mark)"
                                   | "(?:\\\r\n|\\.|[^"\\\n])*"
                                   | '(?:\\.|[^'\\\n])+' ) \w*
                 | \.?\d (?:[eEpP][-+]|'\w|[\w.])*
                 | \w+
                 | \[\[ | \]\] | ::\*?  # Clang warns if a macro holds only a part of these.
                 | \.\.\. | \.\* | ->\*? | <=> | \+\+ | -- | && | \|\| | (?:<<|>>|[-+*/%^&|<>=!])=?
                 | . )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


class Line(NamedTuple):
    """A line, with any that a backslash, a comment or a raw string joins to it."""

    number: int
    text: str
    tokens: list
    comments: list

    @property
    def directive(self):
        return "".join(self.tokens[1:2]) if self.tokens[:1] == ["#"] else None

    @property
    def argument(self):
        return "".join(self.tokens[2:])

    @property
    def is_pragma_once(self):
        return self.tokens == ["#", "pragma", "once"]


def lines_of(text):
    number, start, tokens, comments = 1, 0, [], []
    for piece in PIECE.finditer(text):
        if piece["token"]:
            tokens.append(piece[0])
        elif piece["comment"]:
            comments.append(piece[0])
        elif piece["end"] is not None and piece.end() > start:
            line = Line(number, text[start : piece.end()], tokens, comments)
            yield line
            number, start, tokens, comments = number + line.text.count("\n"), piece.end(), [], []
