"""Decides whether columns share their lines, as cards and tables do, or follow one another, as prose must."""

from tarsier_py._render.rows import Row, share_a_line, zip_by_height, zip_from_top

# A column of up to this many rows is one entry of a list, and keeps its neighbours on its first line.
_ROWS_IN_AN_ENTRY = 4
# A table with a longer cell than this is there to lay out a page, and holds no data.
_ROWS_IN_A_CELL = 10
_ROWS_IN_A_CARD = 14
_ROWS_LINED_UP_SHARE = 0.7
_PARAGRAPH_CHARACTERS = 140
# A column with no more text than this, such as a score or a price, is a margin of the entry beside it.
_MARGIN_CHARACTERS = 20


def side_by_side(columns: list[list[Row]]) -> list[Row]:
    tall = [column for column in columns if len(column) > 1]
    longest = max(map(len, columns))
    if _is_prose_beside_prose(columns):
        return one_after_another(columns)
    if len(tall) <= 1:
        return zip_from_top(columns) if longest <= _ROWS_IN_AN_ENTRY else one_after_another(columns)
    plain = [column for column in tall if not any(row.wrapped for row in column)]
    is_entry = longest <= _ROWS_IN_AN_ENTRY
    if len(plain) == len(tall) and (len(tall) == len(columns) or not is_entry) and _line_up(tall):
        return zip_by_height(columns)
    if is_entry and (len(plain) == len(tall) or all(_characters(each) <= _MARGIN_CHARACTERS for each in plain)):
        return zip_from_top(columns) if len(plain) >= len(tall) - 1 else one_after_another(columns)
    return one_after_another(columns)


def table_cells(cells: list[list[Row]]) -> list[Row]:
    if len(cells) == 1:
        return cells[0]
    if max(map(len, cells)) > _ROWS_IN_A_CELL:
        return one_after_another(cells)
    return zip_from_top(cells, keep_cells=True)


def _is_prose_beside_prose(columns: list[list[Row]]) -> bool:
    prose = [column for column in columns if any(row.wrapped for row in column)]
    if len(prose) < 2:
        return False
    return len(prose) == len(columns) or sum(_characters(column) > _PARAGRAPH_CHARACTERS for column in prose) > 1


def _characters(column: list[Row]) -> int:
    phrases = (phrase for row in column for cell in row.cells for phrase in cell.phrases)
    return sum(len(part) for phrase in phrases for part in phrase.parts if isinstance(part, str))


def _line_up(columns: list[list[Row]]) -> bool:
    longest = max(columns, key=len)
    if len(longest) > _ROWS_IN_A_CARD:
        plain = all(len(row.cells) == 1 and len(column) == len(longest) for column in columns for row in column)
        return plain and all(all(map(share_a_line, column, longest)) for column in columns)
    # A menu beside a table, or two tables, would read as one table.
    if any(sum(len(row.cells) > 1 for row in column) > 2 for column in columns):
        return False
    others = [row for column in columns if column is not longest for row in column]
    lined_up = sum(any(share_a_line(row, partner) for partner in longest) for row in others)
    return lined_up >= _ROWS_LINED_UP_SHARE * len(others)


def one_after_another(columns: list[list[Row]]) -> list[Row]:
    """Each column whole. Short neighbours that lie on one line stay on it."""
    stretches: list[list[list[Row]]] = []
    for column in columns:
        before = stretches[-1][-1] if stretches else None
        if before and _is_short(before) and _is_short(column) and share_a_line(before[0], column[0]):
            stretches[-1].append(column)
        else:
            stretches.append([column])
    rows: list[Row] = []
    for stretch in stretches:
        part = stretch[0] if len(stretch) == 1 else zip_from_top(stretch)
        part[0].gap_before = True
        rows += part
    return rows


def _is_short(column: list[Row]) -> bool:
    return len(column) == 1 and not column[0].wrapped
