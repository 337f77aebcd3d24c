"""What a page is about: as Markdown, or as the fields of a model."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.garbage import collector_paused
from tarsier_py._extract.details.scope import Found, Scope, texts_of, things_in
from tarsier_py._extract.main_content import main_content
from tarsier_py._extract.markdown import markdown_of
from tarsier_py._extract.sources import Source
from tarsier_py._extract.templates.template import Template
from tarsier_py._extract.title import bare, title_in
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.structure import Structure

if TYPE_CHECKING:
    from pydantic import BaseModel

    from tarsier_py._extract.details.filling import Filling

Model = TypeVar("Model", bound="BaseModel")


def markdown_in(structure: Structure, document_title: str, *, main: bool) -> str:
    with collector_paused():
        nodes = structure.nodes
        return markdown_of(nodes, main_content(nodes, _title(structure, document_title)) if main else None)


def check_fit(model: object, template: object) -> None:
    from pydantic import BaseModel

    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise TarsierError(f"The model must be a subclass of pydantic.BaseModel, not {model!r:.60}.")
    if not isinstance(template, Template | None):
        raise TarsierError(f"template must be a Template, as Template.from_json gives, not {template!r:.60}.")
    if template and not any(path.partition(".")[0] in model.model_fields for path in template.fields):
        raise TarsierError(f"{model.__name__} has no field of {template!r}. Teach with the names of its fields.")


def filled(
    structure: Structure, document_title: str, model: type[Model], template: Template | None
) -> "tuple[Model, Filling]":
    from tarsier_py._extract.details.filling import Filling
    from tarsier_py._extract.templates.reading import Reader

    check_fit(model, template)
    with collector_paused():
        filling = Filling(scope := _scope(structure, document_title))
        if template:
            reader = Reader(structure, scope.title)
            filling.taught = {path: reader.read(place) for path, place in template._places}
        return filling.of(model), filling


def template_of(
    structure: Structure, document_title: str, values: object, ask: Callable[[str], str] | None
) -> Template:
    from pydantic import BaseModel

    from tarsier_py._extract.templates.asking import asked
    from tarsier_py._extract.templates.reading import Reader
    from tarsier_py._extract.templates.teaching import taught

    scope = _scope(structure, document_title)
    if ask is None:
        return taught(Reader(structure, scope.title), scope, values)
    if not (callable(ask) and isinstance(values, type) and issubclass(values, BaseModel)):
        raise TarsierError("Pass a subclass of pydantic.BaseModel, and as ask a function from a prompt to the reply.")
    return asked(Reader(structure, scope.title), scope, values, ask)


def sources_in(
    structure: Structure, document_title: str, model: type[Model], template: Template | None
) -> dict[str, Source]:
    from tarsier_py._references.candidates import candidates_in
    from tarsier_py._references.describing import reference_to

    candidates = candidates_in(structure)

    def source(found: Found) -> Source:
        node = found.node
        if node is None:
            return Source(text=found.text, evidence=found.evidence, box=None, reference=None)
        begun = structure.page.values_in(0, node.index + 1)[-1:]
        values = structure.page.values_of(node) or [each for each in begun if node.index <= each.last.index]
        target = candidates.texts.get(values[0]) if len(values) == 1 else None
        reference = str(reference_to(candidates, target)) if target else None
        return Source(text=found.text, evidence=found.evidence, box=node.box, reference=reference)

    _, filling = filled(structure, document_title, model, template)
    return {path: source(found) for path, found in filling.sources.items()}


def _scope(structure: Structure, document_title: str) -> Scope:
    return Scope(structure, _title(structure, document_title))


def _title(structure: Structure, document_title: str) -> Node | None:
    data = structure.declared
    subjects = [each for each in things_in(data) if "Organization" not in str(each.get("@type"))][:8]
    names = [each.get("headline") or each.get("title") or each.get("name") for each in subjects]
    titles = [document_title, *texts_of(data.open_graph.get("og:title")), *texts_of(names)]
    host = (urlsplit(structure.url).hostname or "").removeprefix("www.")
    site = next(iter(texts_of(data.open_graph.get("og:site_name"))), host.rpartition(".")[0])
    return title_in(structure.nodes, titles, bare(site), urlsplit(structure.url).path)
