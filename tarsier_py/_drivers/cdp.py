"""The tagger in an isolated world of Chromium, where a page cannot see it or replace its built-ins."""

from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from tarsier_py._base.bundles import bundle, installer
from tarsier_py._base.errors import DocumentGoneError, TarsierError
from tarsier_py._drivers.base import Json, World, decoded_capture
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._drivers.tagger import ACTING_EXPORTS
from tarsier_py._drivers.wire import Capture, Options

_WORLD_NAME = "tarsier"
_CLICK_EVENTS = frozenset(
    {"click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "dragstart", "drop"}
)
_WHEEL_EVENTS = frozenset({"wheel", "mousewheel"})
# The root of an app listens for every kind of event, on behalf of whatever is in it.
_MOST_OWN_EVENTS = 40
# Each new listener costs a round trip, so one read learns at most this many, and the next read goes on.
_MOST_NEW_LISTENERS = 5000
_MOST_NESTED_CLOSED_ROOTS = 8
_WITH_SHADOW_ROOTS = {
    "serialization": "deep",
    "maxDepth": 1,
    "additionalParameters": {"maxNodeDepth": 0, "includeShadowTree": "all"},
}


class Connection(Protocol):
    """A DevTools connection to one renderer."""

    async def send(self, method: str, params: Json) -> Json:
        """Raises DocumentGoneError if the context, node or frame in `params` no longer exists."""

    async def world_in_other_process(self, owner: tuple[World, int], frame_id: str) -> World: ...


class CdpWorld(World):
    """Each round trip costs milliseconds, so commands that need nothing of one another are sent together.

    The browser runs them in the order in which they were sent.
    """

    def __init__(
        self,
        session: Connection,
        runtime: Runtime,
        frame_id: str,
        owner: tuple[World, int] | None = None,
        document_node: int | None = None,
    ) -> None:
        """`document_node` is for a frame that is not its session's top one."""
        self.owner = owner
        self._session = session
        self._runtime = runtime
        self._frame_id = frame_id
        self._document_node = document_node
        self._scratch = f"tarsier-{frame_id}"
        self._has_scratch = False
        self._context_id = 0
        self._tagger_id = ""
        self._can_act = False
        self._document_id = ""
        self._known_listeners: set[int] = set()
        self._frames: dict[int, World] = {}

    async def capture(self, options: Options) -> Capture:
        await self._create()
        _, _, listening = await self._together(self._install, self._release_scratch, self._listening)
        known = [node_id for node_id in listening if node_id in self._known_listeners]
        new = [node_id for node_id in listening if node_id not in self._known_listeners]
        nodes = await self._resolve(new[:_MOST_NEW_LISTENERS])
        arguments: list[Json] = [{"value": options}, {"value": [*known, *nodes]}, *nodes.values()]
        warnings = []
        for _ in range(_MOST_NESTED_CLOSED_ROOTS):
            capture, roots = await self._together(lambda: self._captured(arguments), self._closed_roots)
            if not roots:
                break
            await self._invoke("addClosedRoots", list((await self._resolve(roots)).values()))
        else:
            warnings.append("Closed shadow roots are nested very deeply. Read again for the rest of them.")
        self._known_listeners = {*known, *new[:_MOST_NEW_LISTENERS]}
        if unexamined := len(new[_MOST_NEW_LISTENERS:]):
            warnings.append(f"{unexamined} click listeners were not examined. Read again to take them in.")
        result: Capture = capture
        result["warnings"] += warnings
        return result

    async def _together(self, *jobs: Callable[[], Coroutine[Any, Any, Any]]) -> list[Any]:
        return await self._runtime.gather(job() for job in jobs)

    async def _captured(self, arguments: list[Json]) -> Capture:
        return decoded_capture((await self._invoke("capture", arguments, returnByValue=True))["value"])

    async def call(self, function: str, *args: object) -> Any:
        await self._create()
        await self._install()
        if function in ACTING_EXPORTS and not self._can_act:
            reading = {"objectId": self._tagger_id}
            call = {**reading, "functionDeclaration": installer("acting"), "arguments": [reading]}
            _result(await self._session.send("Runtime.callFunctionOn", call))
            self._can_act = True
        return (
            await self._invoke(function, [{"value": arg} for arg in args], returnByValue=True, awaitPromise=True)
        ).get("value")

    async def frame(self, key: int) -> World:
        if key not in self._frames:
            node = await self._describe(key)
            if "frameId" not in node:
                raise DocumentGoneError("The frame has left the page.")
            if "contentDocument" in node:
                self._frames[key] = CdpWorld(
                    self._session, self._runtime, node["frameId"], (self, key), node["contentDocument"]["backendNodeId"]
                )
            else:
                self._frames[key] = await self._session.world_in_other_process((self, key), node["frameId"])
        return self._frames[key]

    def forget_frame(self, key: int) -> None:
        self._frames.pop(key, None)

    async def set_files(self, key: int, files: list[str]) -> None:
        node = await self._describe(key)
        await self._session.send("DOM.setFileInputFiles", {"backendNodeId": node.get("backendNodeId"), "files": files})

    async def _create(self) -> None:
        if self._document_id:
            return
        send = self._session.send
        # Listeners are listed through the document as the page's own world has it. No page can redefine that name.
        own_document = (
            ("Runtime.evaluate", {"expression": "document"})
            if self._document_node is None
            else ("DOM.resolveNode", {"backendNodeId": self._document_node})
        )
        world, document = await self._together(
            lambda: send("Page.createIsolatedWorld", {"frameId": self._frame_id, "worldName": _WORLD_NAME}),
            lambda: send(*own_document),
        )
        self._context_id = world["executionContextId"]
        self._document_id = (document.get("object") or _result(document))["objectId"]

    async def _install(self) -> None:
        if not self._tagger_id:
            source = {"expression": bundle("reading"), "contextId": self._context_id}
            self._tagger_id = _result(await self._session.send("Runtime.evaluate", source))["objectId"]

    async def _invoke(self, function: str, arguments: list[Json], **options: object) -> Json:
        relay = f"{bundle('relay')}.callOnThis"
        call = {"objectId": self._tagger_id, "functionDeclaration": relay, **options}
        call["arguments"] = [{"value": function}, *arguments]
        return _result(await self._session.send("Runtime.callFunctionOn", call))

    async def _describe(self, key: int) -> Json:
        handle = await self._invoke("elementOf", [{"value": key}], objectGroup=self._scratch)
        if "objectId" not in handle:
            return {}
        self._has_scratch = True
        described = await self._session.send("DOM.describeNode", {"objectId": handle["objectId"]})
        node: Json = described["node"]
        return node

    async def _listening(self) -> list[int]:
        """The nodes that listen for a click, and with a minus those that listen for the wheel."""
        query = {"objectId": self._document_id, "depth": -1, "pierce": True}
        found = (await self._session.send("DOMDebugger.getEventListeners", query))["listeners"]
        pairs = dict.fromkeys((each.get("backendNodeId", 0), each["type"]) for each in found)
        kinds = Counter(node for node, _ in pairs)
        wheels = (-node for node, kind in pairs if kind in _WHEEL_EVENTS and kinds[node] <= _MOST_OWN_EVENTS)
        return list(dict.fromkeys([*(node for node, kind in pairs if kind in _CLICK_EVENTS), *wheels]))

    async def _closed_roots(self) -> list[int]:
        """Those of the elements that the last capture suspects."""
        # Their handle goes at once, or it would keep them alive after the page has removed them.
        group = f"{self._scratch}-hosts"
        hosts, _ = await self._together(
            lambda: self._invoke("takeSuspectHosts", [], serializationOptions=_WITH_SHADOW_ROOTS, objectGroup=group),
            lambda: self._session.send("Runtime.releaseObjectGroup", {"objectGroup": group}),
        )
        roots = [host.get("value", {}).get("shadowRoot") for host in hosts["deepSerializedValue"].get("value", ())]
        closed = [root["value"]["backendNodeId"] for root in roots if root and root["value"]["mode"] == "closed"]
        # The browser's own roots are called closed too, and touching one from script crashes the renderer.
        nodes = await self._runtime.gather(self._session.send("DOM.describeNode", {"backendNodeId": n}) for n in closed)
        return [n for n, each in zip(closed, nodes, strict=True) if each["node"].get("shadowRootType") == "closed"]

    async def _resolve(self, node_ids: list[int]) -> dict[int, Json]:
        """Call arguments for those of the nodes that still exist and that this world may touch."""

        async def resolve(node_id: int) -> str | None:
            query = {
                "backendNodeId": abs(node_id),
                "executionContextId": self._context_id,
                "objectGroup": self._scratch,
            }
            try:
                object_id: str | None = (await self._session.send("DOM.resolveNode", query))["object"].get("objectId")
            except DocumentGoneError:
                return None
            return object_id

        self._has_scratch |= bool(node_ids)
        handles = await self._runtime.gather(map(resolve, node_ids))
        return {node_id: {"objectId": handle} for node_id, handle in zip(node_ids, handles, strict=True) if handle}

    async def _release_scratch(self) -> None:
        """The handles of one read are let go along with the next, which costs no round trip."""
        if self._has_scratch:
            self._has_scratch = False
            await self._session.send("Runtime.releaseObjectGroup", {"objectGroup": self._scratch})


def _result(reply: Json) -> Json:
    if failure := reply.get("exceptionDetails"):
        cause = failure.get("exception", {}).get("description", failure["text"])
        raise TarsierError(f"The page could not be read: {cause.splitlines()[0]}. Please report this page.")
    result: Json = reply["result"]
    return result
