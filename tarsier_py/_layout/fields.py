"""Keeps a label with the field under it, where a form has a row of labels and then a row of fields."""

from tarsier_py._layout.lines import Cell, Row, has_words
from tarsier_py._tree.content import Mark

_SAME_EDGE_PX = 12


def with_labels_by_their_fields(rows: list[Row]) -> list[Row]:
    result: list[Row] = []
    for index, row in enumerate(rows):
        if (
            index
            and _are_labels_of(rows[index - 1], row)
            and not _heads_a_table(rows[index - 1], rows[index + 1 : index + 3])
        ):
            labels = result.pop()
            for label, field in zip(labels.cells, row.cells, strict=True):
                result += [_alone(label, labels), _alone(field, row)]
                result[-2].gap_before = True
        else:
            result.append(row)
    return result


def _are_labels_of(labels: Row, fields: Row) -> bool:
    if not 1 < len(labels.cells) == len(fields.cells) or labels.is_tabular or has_words(fields.lead):
        return False
    return all(map(_is_label_of, labels.cells, fields.cells))


def _is_label_of(label: Cell, field: Cell) -> bool:
    words, control = label.phrases[0], field.phrases[0].parts[0]
    is_label = isinstance(words.parts[0], str) and has_words(words)
    return is_label and isinstance(control, Mark) and abs(label.edge - field.edge) <= _SAME_EDGE_PX


def _heads_a_table(labels: Row, later: list[Row]) -> bool:
    """More rows of as many cells follow, and they are not the next labels with their fields."""
    goes_on = bool(later) and len(later[0].cells) == len(labels.cells)
    return goes_on and not (len(later) == 2 and _are_labels_of(*later))


def _alone(cell: Cell, row: Row) -> Row:
    return Row([cell], cell.phrases[0], row.top, row.bottom, row.wrapped, row.indent)
