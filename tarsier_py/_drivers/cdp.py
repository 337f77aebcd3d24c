"""The tagger in an isolated world of Chromium, where a page cannot see it or replace its built-ins."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from tarsier_py._drivers.base import Wire, World, bundle, decoded_capture
from tarsier_py._drivers.repeats import Repeats
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._errors import DocumentGoneError, TarsierError

_WORLD_NAME = "tarsier"
_CLICK_EVENTS = frozenset(
    {"click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "dragstart", "drop"}
)
# Each new listener costs a round trip, so one read learns at most this many, and the next read goes on.
_MOST_NEW_LISTENERS = 5000
_MOST_NESTED_CLOSED_ROOTS = 8
_WITH_SHADOW_ROOTS = {
    "serialization": "deep",
    "maxDepth": 1,
    "additionalParameters": {"maxNodeDepth": 0, "includeShadowTree": "all"},
}


class Session(Protocol):
    """A DevTools connection to one renderer."""

    async def send(self, method: str, params: Wire) -> Wire:
        """Raises DocumentGoneError if the context, node or frame in `params` no longer exists."""

    async def world_in_other_process(self, owner: tuple[World, int], frame_id: str) -> World: ...


class CdpWorld:
    def __init__(
        self, session: Session, runtime: Runtime, frame_id: str, owner: tuple[World, int] | None = None
    ) -> None:
        self.owner = owner
        self._session = session
        self._runtime = runtime
        self._frame_id = frame_id
        self._scratch = f"tarsier-{frame_id}"
        self._context_id = 0
        self._tagger_id = ""
        self._document_id = ""
        self._known_listeners: set[int] = set()
        self._repeats = Repeats()
        self._frames: dict[int, World] = {}

    async def capture(self, options: Wire) -> Wire:
        await self._install()
        capture, listening = await self._capture_while_listing(options)
        unlearned = await self._learn_listeners(listening)
        capture = await self._with_closed_roots(capture or await self._captured(options, only_if_still=False), options)
        if unlearned:
            capture["warnings"].append(f"{unlearned} click listeners were not examined. Read again to take them in.")
        return capture

    async def _with_closed_roots(self, capture: Wire, options: Wire) -> Wire:
        for _ in range(_MOST_NESTED_CLOSED_ROOTS):
            if not capture["suspectHosts"] or not await self._open_closed_roots():
                return capture
            capture = await self._captured(options, only_if_still=False)
        capture["warnings"].append("Closed shadow roots are nested very deeply. Read again for the rest of them.")
        return capture

    async def _capture_while_listing(self, options: Wire) -> tuple[Wire, list[int]]:
        """A still document seldom has new listeners, so it is captured meanwhile. Else the capture is empty."""
        jobs: list[Callable[[], Coroutine[Any, Any, Any]]]
        jobs = [self._listening, lambda: self._captured(options, only_if_still=True)]
        results: list[Any] = await self._runtime.gather(job() for job in jobs)
        listening, capture = results
        return capture if self._known_listeners == set(listening) else {}, listening

    async def _captured(self, options: Wire, *, only_if_still: bool) -> Wire:
        extras = {
            "listeners": list(self._known_listeners),
            "received": self._repeats.serial,
            "onlyIfStill": only_if_still,
        }
        if capture := decoded_capture(await self.call("capture", options, extras)):
            self._repeats.restore(capture)
        return capture

    async def call(self, function: str, *args: object) -> Any:
        await self._install()
        return (
            await self._invoke(function, [{"value": arg} for arg in args], returnByValue=True, awaitPromise=True)
        ).get("value")

    async def frame(self, key: int) -> World:
        if key not in self._frames:
            node = await self._describe("elementOf", key)
            if "frameId" not in node:
                raise DocumentGoneError("The frame has left the page.")
            if "contentDocument" in node:
                self._frames[key] = CdpWorld(self._session, self._runtime, node["frameId"], (self, key))
            else:
                self._frames[key] = await self._session.world_in_other_process((self, key), node["frameId"])
        return self._frames[key]

    def forget_frame(self, key: int) -> None:
        self._frames.pop(key, None)

    async def set_files(self, key: int, files: list[str]) -> None:
        node = await self._describe("fileInputOf", key)
        await self._session.send("DOM.setFileInputFiles", {"backendNodeId": node.get("backendNodeId"), "files": files})

    async def _install(self) -> None:
        if self._document_id:
            return
        send = self._session.send
        world = await send("Page.createIsolatedWorld", {"frameId": self._frame_id, "worldName": _WORLD_NAME})
        self._context_id = world["executionContextId"]
        tagger = await send("Runtime.evaluate", {"expression": bundle("tagger"), "contextId": self._context_id})
        self._tagger_id = _result(tagger)["objectId"]
        # Listeners are listed through the document as the page's own world has it.
        node = await self._describe("ownDocument")
        document = await send("DOM.resolveNode", {"backendNodeId": node["backendNodeId"]})
        self._document_id = document["object"]["objectId"]

    async def _invoke(self, function: str, arguments: list[Wire], **options: object) -> Wire:
        relay = f"{bundle('relay')}.callOnThis"
        call = {"objectId": self._tagger_id, "functionDeclaration": relay, **options}
        call["arguments"] = [{"value": function}, *arguments]
        return _result(await self._session.send("Runtime.callFunctionOn", call))

    async def _describe(self, function: str, *args: object) -> Wire:
        handle = await self._invoke(function, [{"value": arg} for arg in args])
        if "objectId" not in handle:
            return {}
        described = await self._session.send("DOM.describeNode", {"objectId": handle["objectId"]})
        await self._session.send("Runtime.releaseObject", {"objectId": handle["objectId"]})
        node: Wire = described["node"]
        return node

    async def _listening(self) -> list[int]:
        """The nodes that listen for a click."""
        query = {"objectId": self._document_id, "depth": -1, "pierce": True}
        found = (await self._session.send("DOMDebugger.getEventListeners", query))["listeners"]
        return list(dict.fromkeys(each.get("backendNodeId", 0) for each in found if each["type"] in _CLICK_EVENTS))

    async def _learn_listeners(self, ids: list[int]) -> int:
        """Introduces the new ones to the tagger, and says how many must wait for the next read."""
        new = [node_id for node_id in ids if node_id not in self._known_listeners]
        if new:
            nodes = await self._resolve(new[:_MOST_NEW_LISTENERS])
            await self._invoke("addListeners", [{"value": list(nodes)}, *nodes.values()])
            await self._release_scratch()
        self._known_listeners = set(ids).difference(new[_MOST_NEW_LISTENERS:])
        return len(new[_MOST_NEW_LISTENERS:])

    async def _open_closed_roots(self) -> bool:
        """Hands the tagger the closed roots of its suspects, and says whether there were any."""
        hosts = await self._invoke(
            "takeSuspectHosts", [], serializationOptions=_WITH_SHADOW_ROOTS, objectGroup=self._scratch
        )
        roots = [host.get("value", {}).get("shadowRoot") for host in hosts["deepSerializedValue"]["value"]]
        closed = [root["value"]["backendNodeId"] for root in roots if root and root["value"]["mode"] == "closed"]
        # The browser's own roots are called closed too, and touching one from script crashes the renderer.
        nodes = await self._runtime.gather(self._session.send("DOM.describeNode", {"backendNodeId": n}) for n in closed)
        closed = [n for n, each in zip(closed, nodes, strict=True) if each["node"].get("shadowRootType") == "closed"]
        if closed:
            await self._invoke("addClosedRoots", list((await self._resolve(closed)).values()))
        await self._release_scratch()
        return bool(closed)

    async def _resolve(self, node_ids: list[int]) -> dict[int, Wire]:
        """Call arguments for those of the nodes that still exist and that this world may touch."""

        async def resolve(node_id: int) -> str | None:
            query = {"backendNodeId": node_id, "executionContextId": self._context_id, "objectGroup": self._scratch}
            try:
                object_id: str | None = (await self._session.send("DOM.resolveNode", query))["object"].get("objectId")
            except DocumentGoneError:
                return None
            return object_id

        handles = await self._runtime.gather(map(resolve, node_ids))
        return {node_id: {"objectId": handle} for node_id, handle in zip(node_ids, handles, strict=True) if handle}

    async def _release_scratch(self) -> None:
        await self._session.send("Runtime.releaseObjectGroup", {"objectGroup": self._scratch})


def _result(reply: Wire) -> Wire:
    if failure := reply.get("exceptionDetails"):
        cause = failure.get("exception", {}).get("description", failure["text"])
        raise TarsierError(f"The page could not be read: {cause.splitlines()[0]}. Please report this page.")
    result: Wire = reply["result"]
    return result
