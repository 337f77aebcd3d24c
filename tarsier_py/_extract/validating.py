"""Records as instances of a user's model."""

import datetime
import re
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tarsier_py._base.errors import TarsierError
from tarsier_py._extract.record import Record
from tarsier_py._extract.typed import UnreadableError, as_type, currency_in, inner_type, is_a, reads_for_itself, takes
from tarsier_py._tree.values import PRICE

Model = TypeVar("Model", bound=BaseModel)


def validated(records: Sequence[Record], model: type[Model]) -> list[Model]:
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise TarsierError(f"validated takes a subclass of pydantic.BaseModel, not {model!r:.60}.")
    instances = []
    for index, record in enumerate(records):
        try:
            instances.append(model.model_validate(_input_for(model, record)))
        except (ValidationError, UnreadableError) as error:
            raise TarsierError(
                f"Record {index} ({' '.join(record.text.split())[:60]!r}) does not fit {model.__name__}, "
                f"{_explained(error)}. Its fields are {record.fields!r:.600}. Change the model to fit them."
            ) from error
    return instances


def _explained(error: ValidationError | UnreadableError) -> str:
    if isinstance(error, UnreadableError):
        return str(error)
    fault = error.errors()[0]
    where = f"field {'.'.join(map(str, fault['loc']))!r}" if fault["loc"] else "as a whole"
    return f"{where}: {fault['msg']}"


def _input_for(model: type[BaseModel], record: Record) -> dict[str, object]:
    """An empty value is left out, so that the model's default applies."""
    own = {"link": record.link, "url": record.link, "image": next(iter(record.images), ""), "text": record.text}
    if any(_spelling(each) == "currency" for each in model.model_fields):
        currencies = {currency_in(each.strip(), record._language) for each in PRICE.findall(record.text)}
        own["currency"] = (currencies.pop() if len(currencies) == 1 else "") or ""
    named = own | {"links": record.links, "images": record.images} | record.fields
    given: dict[str, object] = {}
    if model.model_config.get("extra") != "forbid":
        given |= {key: value for key, value in record.fields.items() if value}
    for name, field in model.model_fields.items():
        wanted = field.validation_alias if isinstance(field.validation_alias, str) else name
        alike = [key for key in named if _spelling(key) == _spelling(wanted)]
        # "Change" before "Change %", and the page's own key before ours.
        key = min(alike, key=lambda each: (each not in record.fields, each != wanted, len(each)), default=None)
        if key is not None and (value := named[key]) != "":
            is_converted = isinstance(value, str) and not reads_for_itself(model, name)
            given[wanted] = _typed(str(value), model, name, record) if is_converted else value
    return given


def _typed(text: str, model: type[BaseModel], name: str, record: Record) -> object:
    field = model.model_fields[name]
    kind = inner_type(field.annotation)
    exact = record._datetime_of(text) if is_a(kind, datetime.date, datetime.time) else ""
    for each in filter(None, (exact, text)):
        try:
            return as_type(each, kind, record._language, record.link)
        except UnreadableError as error:
            fault = error
    if takes(field, None):
        return None
    raise UnreadableError(f"field {name!r}: {fault}")


def _spelling(key: str) -> str:
    return re.sub(r"[\W_]", "", key).casefold() or key
