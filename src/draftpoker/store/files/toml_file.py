"""Reading TOML as people really save and type it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli

from draftpoker.engine.errors import DraftPokerError, IllegalActionError, quoted
from draftpoker.engine.spelling import has_thousands_point, squash, whole_number

MOST_BYTES = 1_000_000
MOST_NESTING = 16

# Windows-1252 is what older editors on Windows call ANSI.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_STRINGS_AND_COMMENTS = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*""")


class FileError(DraftPokerError):
    """A file that cannot be used. The message starts with its path."""


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Put `path` in front of whatever goes wrong, a failure of the disk included."""
    try:
        yield
    except IllegalActionError as error:
        raise IllegalActionError(f"{path}: {error}", error.number) from None
    except DraftPokerError as error:
        raise FileError(f"{path}: {error}") from None
    except OSError as error:
        raise FileError(f"{path}: {error.strerror or error}. Check the path.") from None


def read_toml(path: Path) -> dict[str, Any]:
    if path.is_dir():
        raise FileError("this is a folder. Name a .toml file.")
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise FileError(
            "this file is over 1 MB. Rules and hands are far smaller: is it the right one?"
        )
    return parse_toml(_decode(data))


def read_packaged_toml(path: Path) -> dict[str, Any]:
    """A file that comes with the program. To detect its encoding would cost 30 MB."""
    return tomli.loads(path.read_text(encoding="utf-8"))


def parse_toml(text: str) -> dict[str, Any]:
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # A fence, copied with it from a web page.
    _check_nesting(text)
    try:
        values = tomli.loads(text, parse_float=_float_or_text)
    except tomli.TOMLDecodeError as error:
        raise FileError(_explain(str(error), text)) from None
    except RecursionError:
        raise FileError("this file is nested too deeply. Use plain keys and lists.") from None
    except ValueError:
        raise FileError("a number has thousands of digits. Use a smaller one.") from None
    return values


def _decode(data: bytes) -> str:
    import chardet  # It is large, and presets need none.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)
    text = data.decode(found["encoding"] or "utf-8", errors="replace").rstrip("\x1a")
    if re.search(r"[\x00-\x08\x0e-\x1f]", text):
        raise FileError("this is a binary file, not text. Save it as plain text, in UTF-8.")
    text = re.sub("[\ufeff\u200b]", "", re.sub("[\xa0\u202f\u3000]", " ", text))
    return re.sub(r"\r+\n|\r", "\n", text)


def _float_or_text(text: str) -> float | str:
    """A float, or the text of one like 1.000, for its key to refuse as ambiguous."""
    return text if has_thousands_point(text) else float(text)


def _check_nesting(text: str) -> None:
    """Refuse what would take tomli minutes, or overflow its stack."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", bare):
        depth = max(0, depth + (1 if bracket[0] in "[{" else -1))
        if depth > MOST_NESTING:
            break
    is_dotted = any(part.count(".") > MOST_NESTING for part in re.split(r"[\n,=]", bare))
    if depth > MOST_NESTING or is_dotted:
        raise FileError(f"this file is nested over {MOST_NESTING} deep. Use plain keys and lists.")


def _explain(problem: str, text: str) -> str:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", problem)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    bare = _STRINGS_AND_COMMENTS.sub("", line[:1000])
    if re.search("[“”„‘’«»]", line[:1000].partition("#")[0]):
        way_out = 'It has curly quotes. Retype them as straight ones: "'
    elif "overwrite" in problem or "twice" in problem:
        way_out = "That key is given twice. Take one out"
    elif re.search(r"\d[.,]\d{3}\b", bare):
        way_out = "Write numbers with no point or comma between the thousands"
    elif re.search(r"=[\s\[]*[^\W\d]|=\s*\d+[^\W\d]", bare):
        way_out = 'Words need quotes round them, like betting = "pot-limit"'
    else:
        cause = problem.partition(" (at ")[0]
        way_out = f"{cause}. Write key = value, and close every quote and bracket"
    return f"line {number}, {quoted(line)}: {way_out}."


def without_format(values: Mapping[str, Any], newest: int) -> dict[str, Any]:
    """A file's keys and values less `format`, which is checked."""
    for key, value in values.items():
        if squash(key) == "format":
            version = whole_number(value) or 0
            if version > newest:
                raise FileError(
                    f"format {quoted(version)} is newer than this version reads ({newest}). "
                    "Upgrade Draft Poker."
                )
            if version < 1:
                raise FileError(f"format cannot be {quoted(value)}. Use {newest}, or leave it out.")
    return {key: value for key, value in values.items() if squash(key) != "format"}
