"""The model's turn that a LangChain tool call belongs to, and the order of its calls."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

# A middleware may drop a call without a trace.
_LONGEST_WAIT_S = 10


class Turn(NamedTuple):
    key: str | None
    """Where the graph's state holds its messages. None if the state is the list itself."""
    open_calls: list[Mapping[str, Any]]
    """Those that have no answer yet, in the order that the model gave."""


def turn_of(runtime: Any) -> Turn | None:
    """A graph's state is a list, a dict or an object, and may hold messages in any form under any name."""
    state = getattr(runtime, "state", None)
    fields = state if isinstance(state, Mapping) else getattr(state, "__dict__", {})
    lists: dict[str | None, Any] = {None: state, "messages": fields.get("messages"), **fields}
    for key, messages in lists.items():
        answered: set[str] = set()
        for message in reversed(messages) if isinstance(messages, list | tuple) else ():
            calls = _field(message, "tool_calls") or ()
            if any(_field(each, "id") == runtime.tool_call_id for each in calls):
                return Turn(key, [each for each in calls if each["id"] not in answered - {runtime.tool_call_id}])
            answered.add(_field(message, "tool_call_id"))
    return None


def appends_messages(runtime: Any, turn: Turn) -> bool:
    """Whether the state has a reducer for them. Without one it takes a single update, the tool node's own."""
    # LangGraph has no public way to ask. Its own ToolNode finds the channels here too.
    arguments: Any = getattr(runtime.config.get("configurable", {}).get("__pregel_read"), "args", ())
    if len(arguments) < 2 or not isinstance(channels := arguments[1], Mapping):
        return True
    channel = channels.get(turn.key or "__root__")
    return channel is not None and type(channel).__name__ != "LastValue"


def _field(message: object, name: str) -> Any:
    return message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)


class CallOrder:
    """LangChain starts a turn's calls together, and callbacks on other threads let one overtake another."""

    def __init__(self, tools: Collection[str]) -> None:
        self._tools = tools
        self._started: dict[tuple[str, ...], dict[str, asyncio.Event]] = {}

    async def wait_for_earlier_calls(self, turn: Turn, own: str) -> None:
        """Until they have started. The caller must queue for the browser before it next awaits anything."""
        ids = tuple(each["id"] for each in turn.open_calls if each.get("name") in self._tools)
        if own not in ids:
            return
        started = self._started.setdefault(ids, defaultdict(asyncio.Event))
        try:
            for earlier in ids[: ids.index(own)]:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_LONGEST_WAIT_S):
                        await started[earlier].wait()
        finally:
            started[own].set()
            if all(started[each].is_set() for each in ids):
                self._started.pop(ids, None)
