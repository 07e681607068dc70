"""Usage: help-to-man.py HEXWRIGHT-CLI

Prints the manual page of hexwright-cli, made from its --help and that of each command.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator

# A term at two blanks, then its text: beside it, and on any lines that are indented further.
ENTRY = re.compile(r"^  (\S.*?)(?:  +(.*))?$((?:\n   .*)*)", re.MULTILINE)


def ask(program: str, *words: str) -> str:
    english = {**os.environ, "LC_ALL": "C"}
    return subprocess.check_output([program, *words], env=english, encoding="utf-8")


def escape(text: str) -> str:
    """One line of roff in ASCII, which no leading dot or quote turns into a request."""
    text = " ".join(text.split()).replace("\\", r"\e").replace("-", r"\-").replace("|", r"|\:")
    return r"\&" + re.sub(r"[^ -~]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def format_block(block: str) -> Iterator[str]:
    """A paragraph, or a heading over a list of entries."""
    entries = ENTRY.findall(block)
    yield ".PP"
    yield escape(block.splitlines()[0] if entries else block)
    for term, beside, below in entries:
        yield ".TP"
        yield rf"\fB{escape(term)}\fR"
        yield escape(beside + below)


def format_help(text: str) -> Iterator[str]:
    usage, *blocks = text.strip().split("\n\n")
    yield rf"\fB{escape(usage.removeprefix('Usage:'))}\fR"
    for block in blocks:
        yield from format_block(block)


def format_page(program: str) -> Iterator[str]:
    overview = ask(program, "--help")
    synopsis, *description = format_help(overview)
    yield f'.TH HEXWRIGHT\\-CLI 1 "" "{ask(program, "--version").strip()}" "User Commands"'
    yield from (".nh", ".ad l")
    yield from (".SH NAME", r"hexwright\-cli \- make, edit, check and convert hex maps")
    yield from (".SH SYNOPSIS", synopsis)
    yield from (".SH DESCRIPTION", *description)
    yield ".SH COMMANDS"
    for term, _, _ in ENTRY.findall(overview):
        if not term.startswith("-"):
            yield f".SS {term}"
            yield from format_help(ask(program, term, "--help"))
    yield from (".SH SEE ALSO", ".BR hexwright (1)")


if __name__ == "__main__":
    print("\n".join(format_page(os.path.abspath(sys.argv[1]))))
