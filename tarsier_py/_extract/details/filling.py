"""Gives each field of a model its best value, or none."""

import re
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import AliasChoices, BaseModel, ValidationError
from pydantic.fields import FieldInfo

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details import contacts, products, texts
from tarsier_py._extract.details.concepts import Concept, Wanted, spoken, wanted_by
from tarsier_py._extract.details.labelled import labelled
from tarsier_py._extract.details.lists import list_named, title_of
from tarsier_py._extract.details.scope import Found, Scope, property_of, texts_of
from tarsier_py._extract.title import bare
from tarsier_py._extract.typed import UnreadableError, as_type, inner_type, is_a, is_an_address, reads_for_itself, takes
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.words import folded

Model = TypeVar("Model", bound=BaseModel)

_FINDERS: dict[str, Callable[[Scope, Wanted], Iterable[Found]]] = {
    **dict.fromkeys(("title", "label_or_title"), texts.titles),
    **dict.fromkeys(("phone", "mobile", "fax"), contacts.phones),
    **dict.fromkeys(("price", "old_price"), products.prices),
    **dict.fromkeys(("id", "job_id", "sku", "gtin"), products.codes),
    "role": texts.roles,
    "body": texts.long_texts,
    "author": texts.authors,
    "date": texts.dates,
    "image": texts.pictures,
    "url": texts.links,
    "email": contacts.emails,
    "address": contacts.addresses,
    "location": contacts.places,
    "currency": products.currencies,
    "availability": products.stock,
    "rating": products.ratings,
    "review_count": products.review_counts,
}
# Below this, a value is only something of the right form that stands somewhere on the page.
_LEAST_SCORE = 0.55
_MOST_LEVELS = 4
_MOST_WORDS_OF_AN_ENTRY = 6


@dataclass
class Filling:
    scope: Scope
    taught: dict[str, list[Found]] = field(default_factory=dict)
    """What a template read, by path. No rule stands in where that is nothing."""
    sources: dict[str, Found] = field(default_factory=dict)
    """By the path of each field that was filled, such as "reviews.0.author"."""
    _is_titled: bool = False
    """Whether a field of the outer model has the page's title, so that the name of a part is another one."""

    def of(self, model: type[Model]) -> Model:
        given = self._fields(model, self.scope, "", "")
        try:
            return model.model_validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            path = ".".join(map(str, fault["loc"]))
            if fault["type"] != "missing":
                raise TarsierError(
                    f"The page does not fit {model.__name__}, field {path!r}: {fault['msg']}."
                ) from error
            raise TarsierError(
                f"The page shows no value that is surely {model.__name__}.{path}. Let the field be None, or give it "
                "an alias or a description with the words that the page uses."
            ) from None

    def _fields(self, model: type[BaseModel], scope: Scope, path: str, owner: str) -> dict[str, Any]:
        """`owner` is the name of the field that a nested model fills."""
        fields = model.model_fields
        names = {name: _names(name, info) for name, info in fields.items()}
        asked = [
            ([f"{owner} {each}" for each in names[name]] if owner else names[name], info.description or "")
            for name, info in fields.items()
        ]
        given: dict[str, Any] = {}
        wishes = wanted_by(asked)
        if not owner:
            self._is_titled |= any(each.concept.key in ("title", "label_or_title") for each in wishes) and not path
        for (name, info), wanted in zip(fields.items(), wishes, strict=True):
            kind = inner_type(info.annotation)
            is_raw = reads_for_itself(model, name) and not (is_a(kind, BaseModel) or typing.get_origin(kind))
            as_asked = FieldInfo(annotation=str, description=info.description) if is_raw else info
            value = self._value(as_asked, wanted, scope, path + name, owner, names[name])
            key = (
                info.validation_alias
                if isinstance(info.validation_alias, str)
                else names[name][1]
                if info.validation_alias
                else name
            )
            if value is not None or (info.is_required() and takes(info, None)):
                given[key] = value
        return given

    def _value(self, info: FieldInfo, wanted: Wanted, scope: Scope, path: str, owner: str, names: list[str]) -> Any:
        kind = inner_type(info.annotation)
        if path.count(".") > 2 * _MOST_LEVELS:
            return None
        if is_a(kind, BaseModel):
            return self._nested(kind, scope, f"{path}.", spoken(names[0]))
        if typing.get_origin(kind) in (list, tuple, set, Sequence) or kind is list:
            entries = self._entries(inner_type(next(iter(typing.get_args(kind)), str)), wanted, scope, path)
            return entries or ([] if info.is_required() and not takes(info, None) else None)
        if path in self.taught:
            return self._best(self.taught[path] * (len(self.taught[path]) == 1), info, kind, scope, path)
        if owner and self._is_titled and wanted.concept.key == "label_or_title":
            wanted = replace(wanted, concept=Concept())
        candidates = list(_FINDERS.get(wanted.concept.key, texts.anything)(scope, wanted))
        if not owner and wanted.concept.key in ("author", "date", "phone", "email"):
            candidates = [each for each in candidates if not (each.node and scope.is_of_another(each.node))]
        if owner and not candidates:
            candidates = list(_of_a_part(scope, owner, names, info))
        return self._best(candidates, info, kind, scope, path)

    def _best(self, candidates: list[Found], info: FieldInfo, kind: Any, scope: Scope, path: str) -> Any:
        ranked = sorted((each for each in candidates if each.score >= _LEAST_SCORE), key=lambda each: -each.score)
        # A weaker candidate is no stand-in for one that cannot be read, unless it says the same for machines.
        twins = [each for each in ranked[1:] if each.node is None and each.exact and _may_be(ranked[0], each)]
        for found in ranked[:1] + twins:
            try:
                value = _typed(found, kind, scope)
            except UnreadableError:
                continue
            if value != "" and takes(info, value):
                self.sources[path] = found
                return value
        return None

    def _nested(self, model: type[BaseModel], scope: Scope, path: str, owner: str) -> dict[str, Any] | None:
        known = set(self.sources)
        given = self._fields(model, scope, path, owner)
        try:
            model.model_validate(given)
        except ValidationError:
            self.sources = {key: each for key, each in self.sources.items() if key in known}
        return given if len(self.sources) > len(known) else None

    def _entries(self, kind: Any, wanted: Wanted, scope: Scope, path: str) -> list[Any]:
        """Those of the list that the field's name heads, or that is named so in the markup."""
        entries: list[Any] = []
        items = () if path in self.taught else list_named(scope, wanted, is_of_models=is_a(kind, BaseModel))
        if not items and not is_a(kind, BaseModel):
            for each in self.taught[path] if path in self.taught else _in_one_line(scope, wanted):
                value = self._best([each], FieldInfo(annotation=kind), kind, scope, f"{path}.{len(entries)}")
                entries += [value] * (value is not None)
        for item in items:
            inner = Scope(scope.structure, title_of(scope, item), item.nodes)
            place = f"{path}.{len(entries)}"
            if is_a(kind, BaseModel):
                value = self._nested(kind, inner, f"{place}.", "")
            else:
                found = Found(" ".join(map(inner.text_of, item.nodes)), item.nodes[0], "place", 1)
                value = self._best([found], FieldInfo(annotation=kind), kind, inner, place)
            entries += [value] * (value is not None)
        return entries


def _in_one_line(scope: Scope, wanted: Wanted) -> list[Found]:
    """As in "Colours: Red, Blue". The commas of a sentence part no entries."""
    best = max(labelled(scope, wanted.labels), key=lambda each: each.score, default=None)
    entries = [Found(each, best.node, "label", 1) for each in re.split(", |、", best.text)] if best else []
    return entries if all(len(each.text.split()) <= _MOST_WORDS_OF_AN_ENTRY for each in entries) else []


def _may_be(shown: Found, declared: Found) -> bool:
    """Not if the page writes a date with other numbers."""
    own, other = ({int(each) for each in re.findall(r"\d{1,9}", text)[:3]} for text in (shown.text, declared.exact))
    return len(own) < 2 or own <= other | {each % 100 for each in other}


def _names(name: str, info: FieldInfo) -> list[str]:
    alias = info.validation_alias
    aliases = alias.choices if isinstance(alias, AliasChoices) else [alias]
    return [name, *(each for each in (*aliases, info.title) if isinstance(each, str))]


def _typed(found: Found, kind: Any, scope: Scope) -> object:
    if kind in (str, Any):
        return found.text
    if is_an_address(kind) and found.node and not found.text.startswith("http"):
        link = next((each.row.href for each in found.node.nearest(4) if each.row.href), "")
        return link or as_type(found.text, kind, scope.data.language, scope.url)
    if found.exact and is_a(kind, Decimal, float) and found.exact.replace(".", "", 1).isdecimal():
        return kind(found.exact)
    try:
        return as_type(found.exact or found.text, kind, "en" if found.exact else scope.data.language, scope.url)
    except UnreadableError:
        return as_type(found.text, kind, scope.data.language, scope.url)


def _of_a_part(scope: Scope, owner: str, names: list[str], info: FieldInfo) -> Iterator[Found]:
    """Such as the city of an address, or the weight among specifications."""
    (own,) = wanted_by([(names, info.description or "")])
    properties = [
        *own.concept.properties,
        *(bare(each) for each in own.labels),
        *["streetAddress"] * (own.concept.key == "address"),
    ]
    (whole,) = wanted_by([([owner], "")])
    for part in (
        property_of(thing, name) for thing in scope.things for name in (*whole.concept.properties, bare(owner))
    ):
        for text in next(filter(None, (texts_of(property_of(part, name)) for name in reversed(properties))), [])[:1]:
            shown = scope.showing(text)
            yield Found(text, shown.first if shown else None, "declared", 1.5)
    if own.concept.key not in ("title", "body", "url", "image") and whole.concept.key not in (
        "author",
        "company",
        "brand",
    ):
        is_anyones = own.concept.key in ("phone", "mobile", "fax", "email", "address") and not whole.concept.key
        for found in texts.anything(scope, own):
            if not is_anyones or (found.node and _lies_under(scope, found.node, owner)):
                yield found


def _lies_under(scope: Scope, node: Node, name: str) -> bool:
    """Whether the words just before it, or the markup around it, say whose it is."""
    before = [folded(each.text) for each in scope.page.values_in(0, node.index)[-5:]]
    around = [" ".join(words_in_markup(each.row.classes)) for each in node.nearest(5)]
    return any(f" {name} " in f" {each} " for each in (*before, *around))
