"""Makes a command of each tool's schema, and reads the words of a command as a call."""

import contextlib
import difflib
import functools
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from tarsier_py._cli.agent_options import agent_options
from tarsier_py.tools import Tool, describe_tools

_Schema = dict[str, Any]
_CLOSE = "close"


@click.command(add_help_option=False, context_settings={"allow_interspersed_args": False})
@click.option("--session", metavar="NAME", help="Sessions are separate. The default is TARSIER_SESSION, or 'default'.")
@click.option(
    "--idle-minutes",
    type=click.FloatRange(0, 10_000, min_open=True),
    default=30,
    show_default=True,
    help="The session ends after so long without a command.",
)
@agent_options
@click.argument("words", nargs=-1, metavar="TOOL [ARGUMENTS]")
def _session(**_: Any) -> None:
    """Run one tool, in a browser that stays open between commands. The options are for a session's first command."""


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict[str, Any]
    options: dict[str, Any]
    """Those of the session, with their defaults."""
    given: frozenset[str]
    output: Path | None


@functools.cache
def _tools() -> dict[str, Tool]:
    return {each.name: each for each in describe_tools()}


@functools.cache
def _parameters(name: str) -> tuple[dict[str, _Schema], list[str]]:
    """The schema of each, and the names of those that go by position."""
    schema = _tools()[name].arguments.model_json_schema() if name != _CLOSE else {}
    properties, required = schema.get("properties", {}), schema.get("required", [])
    return properties, ["tag"] * ("tag" in properties) + [each for each in required if each != "tag"]


def _forms(schema: _Schema) -> list[_Schema]:
    kinds = schema.get("type")
    several = schema.get("anyOf") or [
        schema | {"type": each} for each in (kinds if isinstance(kinds, list) else [kinds])
    ]
    return [each for each in several if each.get("type") != "null"]


def _choices(schema: _Schema) -> list[str]:
    return [choice for form in _forms(schema) for choice in form.get("enum", ()) if choice]


def _entries(schema: _Schema) -> _Schema | None:
    return next((each["items"] for each in _forms(schema) if each.get("type") == "array"), None)


def _kind(schema: _Schema) -> str:
    names = {"integer": "NUMBER", "number": "NUMBER", "boolean": "true|false", "string": "TEXT"}
    return "|".join(_choices(schema) or dict.fromkeys(names.get(each["type"], "JSON") for each in _forms(schema)))


def _about(entries: _Schema) -> str:
    keys = entries.get("properties", {})
    if keys.keys() == {"tag", "value"}:
        return "Each is TAG=VALUE."
    fields = ", ".join(f"{key} ({_kind(each).replace('|', ', ')})" for key, each in keys.items())
    return f"Each is an object with {fields}." if keys else "Repeat it for several."


def _is_required(name: str, key: str) -> bool:
    return _tools()[name].arguments.model_fields[key].is_required()


def _usage(name: str) -> str:
    properties, positional = _parameters(name)
    words = [f"{key.upper()}{'...' * bool(_entries(properties[key]))}" for key in positional]
    return " ".join(
        word if _is_required(name, key) else f"[{word}]" for key, word in zip(positional, words, strict=True)
    )


def _command(name: str, shared: Sequence[click.Parameter] = ()) -> click.Command:
    properties, _ = _parameters(name)
    own: list[click.Parameter] = [click.Argument(["words"], nargs=-1, metavar=_usage(name))]
    for key, schema in properties.items():
        flag = f"--{key.replace('_', '-')}"
        if [each.get("type") for each in _forms(schema)] == ["boolean"]:
            own.append(click.Option([f"{flag}/--no-{flag[2:]}", key], default=None))
        else:
            entries = _entries(schema)
            about = _about(entries) if entries else None
            own.append(click.Option([flag, key], metavar=_kind(entries or schema), multiple=bool(entries), help=about))
    if name == "screenshot":
        path = click.Path(dir_okay=False, resolve_path=True, path_type=Path)
        own.append(click.Option(["--output"], type=path, help="The default is a file that goes with the session."))
    about = _tools()[name].description if name != _CLOSE else "End the session, and close its browser."
    # So that "-250" is text.
    settings = {"ignore_unknown_options": True}
    return click.Command(name, settings, params=[*own, *shared], help=about, add_help_option=False)


def help_for(words: Sequence[str]) -> str:
    name = next((each for each in words if each in _tools()), None)
    command = _command(name) if name else _session
    text = command.get_help(click.Context(command, info_name=f"tarsier do {name or ''}".strip(), max_content_width=100))
    tools = "".join(f"\n  {each} {_usage(each)}".rstrip() for each in (*_tools(), _CLOSE))
    return text if name else f"{text}\n\nTools, each with its own --help:{tools}"


def parsed(words: list[str]) -> Call:
    # The tool's name is the first word that is no option of the session, nor the value of one.
    rest = list(_session.make_context("tarsier do", list(words), resilient_parsing=True).params.get("words") or ())
    if not rest:
        _session.make_context("tarsier do", list(words))
        raise click.UsageError("Name a tool, such as `tarsier do go_to example.com`. `tarsier do --help` lists them.")
    name = rest[0].replace("-", "_")
    if name not in (*_tools(), _CLOSE):
        near = difflib.get_close_matches(name, _tools()) or list(_tools())
        raise click.UsageError(f"There is no tool {rest[0]!r:.60}. Use {', '.join(near)}, or {_CLOSE}.")
    shared = [each for each in _session.params if isinstance(each, click.Option)]
    context = _command(name, shared).make_context(f"tarsier do {name}", words[: -len(rest)] + rest[1:])
    values, literal = context.params, words[(*words, "--").index("--") :]
    if unknown := [
        each for each in values["words"] if re.fullmatch(r"--[a-z][\w-]*(=.*)?", each) and each not in literal
    ]:
        raise click.UsageError(f"{name} has no option {unknown[0]}. If it is text, put -- before it.", context)
    properties, _ = _parameters(name)
    named = {key: values[key] for key in properties if values[key] not in (None, ())}
    arguments = named | _by_position(name, list(values["words"]), named, context)
    options = {str(each.name): values[str(each.name)] for each in shared}
    return Call(
        name,
        {key: _value(properties[key], each) for key, each in arguments.items()},
        options,
        frozenset(key for key in options if context.get_parameter_source(key) is ParameterSource.COMMANDLINE),
        values.get("output"),
    )


def _by_position(name: str, words: list[str], named: dict[str, Any], context: click.Context) -> dict[str, Any]:
    properties, positional = _parameters(name)
    keys = [each for each in positional if each not in named]
    needed = [each for each in keys if _is_required(name, each)]
    found: dict[str, Any] = {}
    # Such as `scroll down`.
    for key in (each for each in properties if each not in named and len(words) > len(needed)):
        if words and words[-1] in _choices(properties[key]):
            found[key] = words.pop()
    keys = needed if len(words) <= len(needed) else keys
    takes_many = bool(keys and _entries(properties[keys[-1]]))
    if len(words) < len(keys) or (len(words) > len(keys) and not takes_many):
        takes = _usage(name) or "only options"
        raise click.UsageError(f"{name} takes {takes}. Put text that has spaces in quotes.", context)
    return found | {key: tuple(words[at:]) if _entries(properties[key]) else words[at] for at, key in enumerate(keys)}


def _value(schema: _Schema, given: Any) -> Any:
    """The tools read numbers and booleans from text themselves."""
    if not isinstance(given, tuple):
        return given
    if (_entries(schema) or {}).get("type") == "string":
        return list(given)
    return [entry for each in given for entry in _objects_in(each)]


def _objects_in(word: str) -> list[Any]:
    with contextlib.suppress(ValueError):
        if isinstance(found := json.loads(word), list | dict):
            return found if isinstance(found, list) else [found]
    if not (pair := re.fullmatch(r"([^={]+)=(.*)", word, re.DOTALL)):
        raise click.UsageError(f"{word!r:.80} is neither JSON nor TAG=VALUE.")
    return [{"tag": pair[1], "value": pair[2]}]
