"""Choices that all show at once: radio buttons, and the stars of a rating."""

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import missing_option
from tarsier_py._drivers.wire import GroupChoice
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target

_CHECKING_S = 0.6


async def choose(actor: Actor, target: Target, label: str) -> Outcome | None:
    """None unless the target is such a group, or one of it."""
    tagger = target.world.tagger
    if not (choices := await tagger.choices_around(target.key)):
        return None
    if (index := index_of(label, choices)) is None:
        if not any(each["label"] for each in choices) and not any(map(str.isdigit, label)):
            # A row of like icons, of which this one may open a list.
            return None
        labels = [each["label"] or str(place) for place, each in enumerate(choices, 1)]
        raise missing_option(target, label, actor.secrets.hidden_in(labels))
    part = target.part(choices[index]["key"])

    async def is_chosen() -> bool:
        return _last_checked(await tagger.choices_around(part.key)) == index

    # A second click on a star often clears the rating.
    if await is_chosen():
        return DONE
    await actor.click(part)
    if await actor.until(is_chosen, _CHECKING_S):
        return DONE
    now = await tagger.choices_around(part.key)
    if _last_checked(now) is None and (choices[index]["isSign"] or not now):
        return Outcome(f"Number {index + 1} of {len(choices)} was clicked.")
    return Outcome(f"The choice was clicked, but the group of {target.element.tag} did not take it.", is_complete=False)


def _last_checked(choices: list[GroupChoice]) -> int | None:
    """Some ratings check every star up to the chosen one."""
    return max((index for index, each in enumerate(choices) if each["isChecked"]), default=None)


def index_of(label: str, choices: list[GroupChoice]) -> int | None:
    labels = [comparable(each["label"]) for each in choices]
    if labels.count(comparable(label)) == 1:
        return labels.index(comparable(label))
    stars = [index for index, each in enumerate(choices) if each["isSign"]]
    count = values.first_number(label) if any(map(str.isdigit, label)) else sum(map(label.count, "★⭐")) or None
    numbers = {values.first_number(labels[index]): index for index in stars}
    if len(numbers) < len(stars):
        numbers = dict(enumerate(stars, 1))
    return numbers.get(count) if count is not None else None
