"""A choice from the list that an editor opens at a sign such as "@". What the editor holds stays."""

import re

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.menus import OPTION_ROLES, label_of
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.refusals import missing_option
from tarsier_py._base.errors import TarsierError
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target
from tarsier_py._tree.element import Element

SIGNS = "@＠#"
_SEARCHING_S = 2.5


async def choose(actor: Actor, editor: Target, label: str) -> Outcome:
    name, tagger = label.lstrip(SIGNS), editor.world.tagger
    listed: dict[str, Element] = {}

    async def find() -> Element | None:
        listed.clear()
        elements = [each for each in (await actor.read()).elements.values() if label_of(each)]
        targets = [await actor.target(each.id) for each in elements]
        floating = set(await tagger.floating_among(editor.key, [t.key for t in targets if t.world is editor.world]))
        for each in targets:
            if each.element.role in OPTION_ROLES or each.key in floating:
                listed.setdefault(label_of(each.element).lstrip(SIGNS), each.element)
        return next((each for own, each in listed.items() if comparable(own) == comparable(name)), None)

    typed = ""
    if not await find() and name != label:
        before = (await Typist(actor, editor, "").state())["text"]
        typed = " " * bool(before[-1:].strip()) + re.split(r"\s", label)[0]
        await Typist(actor, editor, typed, append=True).fill()
        await actor.until(find, _SEARCHING_S)
    if option := await find():
        await actor.click(await actor.target(option.id))
        return Outcome(f"{quoted(actor, label_of(option))} was clicked.")
    for _ in typed:
        await Typist(actor, editor, "").press("Backspace")
    if not listed and not typed:
        raise TarsierError(f'{editor} shows no list. To mention someone, give "@" and the name.')
    raise missing_option(editor, label, list(listed))
