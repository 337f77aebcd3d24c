"""How well each candidate's words answer the instruction's."""

import math
from collections.abc import Callable, Iterable, Sequence

from tarsier_py.grounding._ranking.instruction import Instruction, kind_of
from tarsier_py.grounding._ranking.purposes import purposes_in
from tarsier_py.grounding._ranking.scene import Column, Scene, greatest, product, relative
from tarsier_py.grounding._ranking.words import likeness, stem, terms, tokens

# A noun such as "button" seldom stands in the button.
_WEIGHT_OF_A_KIND = 0.2
_LONGEST_CONTEXT = 800


class Wording:
    def __init__(self, scene: Scene, asked: Instruction) -> None:
        self._scene, self._asked = scene, asked
        self._zeros = [0.0] * len(scene.candidates)
        texts = {
            "text": scene.texts,
            "name": scene.names,
            "label": scene.labels,
            "hints": scene.hints,
            "context": [each.context[:_LONGEST_CONTEXT] for each in scene.candidates],
            "section": [each.section[:_LONGEST_CONTEXT] for each in scene.candidates],
        }
        self._terms = {field: list(map(terms, column)) for field, column in texts.items()}
        vocabulary = frozenset[str]().union(*(each for column in self._terms.values() for each in set(column)))
        self._words = list(dict.fromkeys([*asked.words, *asked.head, *asked.tail]))
        alike = {word: _alike(stem(word), vocabulary) for word in self._words}
        self._found = {
            field: {word: [_best(alike[word], each) for each in column] for word in self._words}
            for field, column in self._terms.items()
        }
        self._own = {word: self._in_any(word, "text", "name") for word in self._words}
        self._weights = {word: self._weight_of(word) for word in self._words}

    def _in_any(self, word: str, *fields: str) -> Column:
        return greatest(self._zeros, *(self._found[field][word] for field in fields))

    def _weight_of(self, word: str) -> float:
        rarity = math.log((len(self._zeros) + 20) / (sum(self._own[word]) + 1))
        return rarity * (_WEIGHT_OF_A_KIND if kind_of(word) else 1)

    def _covered(self, words: Sequence[str], found: Callable[[str], Column]) -> Column:
        """The share of the words that is found, with rare words counting for more."""
        total = max(sum(self._weights[word] for word in words), 2)
        shares = [[self._weights[word] / total * value for value in found(word)] for word in words]
        return list(map(sum, zip(self._zeros, *shares, strict=True)))

    def _recall(self, words: Sequence[str], *fields: str) -> Column:
        return self._covered(words, lambda word: self._in_any(word, *fields))

    def _own_recall(self, words: Sequence[str]) -> Column:
        return self._covered(words, self._own.__getitem__)

    def _precision(self, words: Sequence[str], field: str) -> Column:
        """The share of a candidate's own words that was asked for."""
        counts = map(sum, zip(self._zeros, *(self._found[field][word] for word in words), strict=True))
        sizes = (sum(not term.isdigit() for term in each) or len(each) or 1 for each in self._terms[field])
        return [min(1, count / size) for count, size in zip(counts, sizes, strict=True)]

    def _own_precision(self, words: Sequence[str]) -> Column:
        telling = [word for word in words if not kind_of(word)]
        return greatest(self._precision(telling, "text"), self._precision(telling, "name"))

    def _beyond_own(self, words: Sequence[str], *fields: str) -> Column:
        def found(word: str) -> Column:
            return [max(0, a - b) for a, b in zip(self._in_any(word, *fields), self._own[word], strict=True)]

        return self._covered(words, found)

    def _purpose(self, text: str, *columns: Iterable[str]) -> Column:
        wanted = purposes_in(text)

        def shared(each: str) -> float:
            offered = purposes_in(each)
            return max((math.sqrt(wanted[p] * offered[p]) for p in wanted.keys() & offered), default=0)

        return greatest(self._zeros, *(list(map(shared, column)) for column in columns)) if wanted else self._zeros

    def as_anchor(self, meaning: Callable[[str], Column] | None) -> Column:
        """How well each would do as the thing that the target lies beside."""
        words, scene = self._asked.tail, self._scene
        said = " ".join(word for word in words if not kind_of(word))
        recall, precision = self._own_recall(words), self._own_precision(words)
        exact = [r * (0.7 + 0.3 * p) for r, p in zip(recall, precision, strict=True)]
        loose = greatest(self._purpose(said, scene.texts, scene.names), meaning(said) if meaning else self._zeros)
        return greatest(exact, [0.6 * value for value in loose], [0.5 * v for v in self._recall(words, "label")])

    def columns(self) -> dict[str, Column]:
        columns = self._of_the_whole() | self._of_the_head()
        return columns | self._of_the_tail(columns["head"])

    def _of_the_whole(self) -> dict[str, Column]:
        asked, scene = self._asked, self._scene
        words = asked.head if asked.direction else asked.words
        said = " ".join(words) if asked.direction else asked.text
        recall, precision = self._own_recall(words), self._own_precision(words)
        everywhere = self._recall(asked.words, *self._found)
        quoted = f" {' '.join(tokens(said))} "
        label = self._recall(words, "label")
        return {
            "recall": recall,
            "recall in text": self._recall(words, "text"),
            "recall and precision": product(recall, precision),
            "quoted": [
                max(_quoted(a, quoted), _quoted(b, quoted)) for a, b in zip(scene.texts, scene.names, strict=True)
            ],
            "label": label,
            "label and its precision": product(label, self._precision(words, "label")),
            "option": [
                max((_quoted(o, quoted) > 0 for o in each.options[:500]), default=0) for each in scene.candidates
            ],
            "hints": self._beyond_own(words, "hints"),
            "everywhere": everywhere,
            "has a number missing": self._missing_number(),
            "best everywhere": [value**2 for value in relative(everywhere)],
            "purpose": self._purpose(asked.aim, scene.texts, scene.names),
            "purpose in label": self._purpose(asked.aim, scene.labels),
            "purpose in hints": self._purpose(asked.aim, scene.hints),
        }

    def _missing_number(self) -> Column:
        """Order 1009 is not order 1001, however alike the rest is."""
        found = [self._in_any(word, *self._found) for word in self._asked.words if word.isdigit()]
        return [1 - min(each) for each in zip(*found, strict=True)] or self._zeros

    def _of_the_head(self) -> dict[str, Column]:
        scene = self._scene
        words = [word for word in self._asked.head if not kind_of(word)]
        recall, precision = self._own_recall(words), self._own_precision(words)
        purpose = self._purpose(" ".join(words), scene.texts, scene.names)
        hinted = greatest(self._recall(words, "hints"), self._purpose(" ".join(words), scene.hints))
        said = [math.sqrt(value) for value in product(recall, precision)]
        return {"head in hints": hinted, "head": greatest(said, purpose, [0.6 * value for value in hinted])}

    def _of_the_tail(self, head: Column) -> dict[str, Column]:
        asked = self._asked
        columns = {} if asked.ordinal is None else {"section of an ordinal": self._recall(asked.words, "section")}
        if asked.direction:
            is_field = [float(kind in ("field", "choice")) for kind in self._scene.kinds]
            label = self._recall(asked.tail, "label")
            return columns | {
                "is the anchor": self._own_recall(asked.tail),
                "label is the anchor": label,
                "field's label is the anchor": product(label, is_field),
                "under the anchor": self._beyond_own(asked.tail, "section"),
            }
        row = self._beyond_own(asked.tail or asked.words, "context", "label")
        section = self._beyond_own(asked.tail or asked.words, "section")
        around = {"row": row, "section": section, "head and row": product(head, relative(greatest(row, section)))}
        # Where nothing names a part of the row, a control that only lies near the words is a last resort.
        names_a_part = asked.tail and any(not kind_of(word) for word in asked.head)
        if names_a_part:
            columns["is asked for by its row"] = [1.0] * len(row)
        return columns | {name if names_a_part else f"{name} alone": column for name, column in around.items()}


def _alike(asked: str, vocabulary: frozenset[str]) -> dict[str, float]:
    return {term: value for term in vocabulary if (value := likeness(asked, term))}


def _best(alike: dict[str, float], found: frozenset[str]) -> float:
    return 0.0 if found.isdisjoint(alike) else max(alike[term] for term in found.intersection(alike))


def _quoted(text: str, said: str) -> float:
    """How much of the instruction repeats the text word for word."""
    words = " ".join(tokens(text))
    return math.sqrt(len(words) / len(said)) if words and f" {words} " in said else 0.0
