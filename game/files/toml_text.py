"""TOML text as plain values, with the library's complaints put in a family's words."""

import re
from contextlib import suppress
from pathlib import Path

import tomli

from game.core.errors import BadFile

MAX_LINE_LENGTH = 2000
MAX_NESTING = 8

_STRING_OR_COMMENT = "|".join(
    [
        r'"""(?:[^\\"]|\\[\s\S]|"(?!""))*+(?:"{3,5})?',
        r"'''[\s\S]*?(?:'{3,5}|\Z)",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*'?",
        r"#.*",
    ]
)
_LOOSE_TOKEN = re.compile(
    rf"(?P<kept>{_STRING_OR_COMMENT})|(?P<flag>\b(?i:true|false)\b)|[^\S\n]|[\u200b\ufeff]"
)
# The parser's time grows with the square of a dotted key's length.
_DEEP_KEY = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:[ \t]*+[\w-]++[ \t]*+\.){{{MAX_NESTING}}}", re.M)
_GIVEN_TWICE = re.compile(r"Cannot (overwrite|declare|redefine|mutate)|Duplicate inline")
_LONGEST_STATEMENT = 50
_STATEMENT = re.compile(r"([^=#\[]+)=([^#]*)")
_BARE_HEADING = re.compile(r"\[(\w+(?: +\w+)+)\]")


def values_of(text: str, path: Path) -> dict[str, object]:
    """Raises `BadFile`."""
    _check_limits(text, path)
    try:
        with suppress(tomli.TOMLDecodeError):
            return tomli.loads(text)
        # Only text that is no TOML as it stands is tidied, and only between its strings.
        return tomli.loads(_LOOSE_TOKEN.sub(_tidy, text))
    except tomli.TOMLDecodeError as error:
        raise BadFile(path, f"line {error.lineno}, column {error.colno}", _cause(error)) from None
    except RecursionError:
        raise BadFile(path, "", "its brackets nest too deep") from None


def _check_limits(text: str, path: Path) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise BadFile(path, f"line {number}", f"it is over {MAX_LINE_LENGTH} characters long")
    outline = re.sub(_STRING_OR_COMMENT, lambda kept: "x" + "\n" * kept[0].count("\n"), text)
    if deep := _DEEP_KEY.search(outline):
        number = outline.count("\n", 0, deep.start()) + 1
        raise BadFile(path, f"line {number}", f"keys nest more than {MAX_NESTING} deep")


def _tidy(token: re.Match[str]) -> str:
    """`True` becomes `true`, and any kind of space a plain one."""
    return token["kept"] or (token["flag"] or " ").lower()


def _cause(error: tomli.TOMLDecodeError) -> str:
    lines = error.doc.split("\n")[: error.lineno]
    if _GIVEN_TWICE.match(error.msg):
        inline = error.msg.partition("Duplicate inline table key ")[2]
        if key := inline or _key_of_last_statement(lines):
            return f"the key {key[:100]} is given twice; keep one of them"
    cause = f"this is not valid TOML ({error.msg[:100]})"
    if re.search("[\u2018\u2019\u201c-\u201e]", lines[-1]):
        cause += '; use straight quotes (") in place of curly ones'
    elif "\\" in lines[-1] and re.match("Unescaped|Invalid hex", error.msg):
        cause += "; write / and not \\ after a folder's name"
    elif remedy := _remedy(lines[-1].strip()):
        cause = f"this is not valid TOML; {remedy}"
    return cause


def _remedy(line: str) -> str:
    """For a line that was typed as one would on paper, mostly without quotes."""
    if heading := _BARE_HEADING.match(line):
        return f"join the words of a heading with hyphens, like [{'-'.join(heading[1].split())}]"
    statement = _STATEMENT.match(line)
    if not statement:
        return "write = and not : after a key" if re.match(r"[\w -]+:", line) else ""
    key, value = statement[1].strip(), statement[2].strip().removesuffix(",")
    if len(key) + len(value) > 200:
        return ""
    if not _is_toml(f"{key} = 0"):
        return f'put this key in quotes, like "{key}"' if _is_toml(f'"{key}" = 0') else ""
    if not value or _is_toml(f"{key} = {value}"):
        return ""
    if re.fullmatch("0[0-9]+", value):
        # Not the file's own digits, which may be a secret.
        return f'a number cannot start with 0; to keep the 0, use quotes, like {key} = "0123"'
    if re.fullmatch("[0-9]*[.,][0-9]+", value):
        return f"write a number like {float(value.replace(',', '.'))}"
    if value.lower() in ("yes", "no", "on", "off"):
        return "write true or false"
    if value[0] == "[":
        advice, mended = "text must be in quotes", re.sub(r"\w[^,\]]*", r'"\g<0>"', value)
    elif value[0] in "\"'":
        advice, mended = "a list must be in square brackets", f"[{value}]"
    else:
        advice, mended = "text must be in quotes", f'"{value}"'
    return f"{advice}, like {key} = {mended}" if _is_toml(f"{key} = {mended}") else ""


def _is_toml(text: str) -> bool:
    with suppress(tomli.TOMLDecodeError):
        tomli.loads(text)
        return True
    return False


def _key_of_last_statement(lines: list[str]) -> str:
    """A value may span lines, so its key is on the nearest line from which the rest parses."""
    for length in range(1, _LONGEST_STATEMENT):
        if _is_toml("\n".join(lines[-length:])):
            return repr(re.split(r"[=\]]", lines[-length:][0])[0].strip(" \t[\"'"))
    return ""
