"""Decides whether columns share their lines, as a table's do, or follow one another, as prose and most cards must.

Shared lines can put one record's words beside another's, so columns share them only on evidence.
"""

from operator import attrgetter

from tarsier_py._layout.entries import as_record
from tarsier_py._layout.lines import Row, has_words, share_a_line, words_in, words_of, zip_by_height, zip_from_top
from tarsier_py._tree.content import Mark

# A column of up to this many rows is one entry of a list, and keeps its neighbours on its first line.
_ROWS_IN_AN_ENTRY = 4
# A table with a longer cell than this is there to lay out a page, and holds no data.
_ROWS_IN_A_CELL = 10
_ROWS_IN_A_LIST = 3
_PARAGRAPH_CHARACTERS = 140
# A column with no more text than this, such as a score or a price, is a margin of the entry beside it.
_MARGIN_CHARACTERS = 20
# A number with its unit, a tick, or "Yes".
_VALUE_LETTERS = 3
_VALUES_SHARE = 0.7
_ROWS_LINED_UP_SHARE = 0.9
# Cards of one kind differ in width by less than this share.
_SAME_WIDTH_SHARE = 0.05
_DAYS_IN_A_WORKING_WEEK = 5
_is_wrapped = attrgetter("wrapped")


def side_by_side(columns: list[list[Row]], widths: list[float]) -> list[Row]:
    """The widths are those of the columns' boxes, and are needed only if some column has several rows."""
    tall = [column for column in columns if len(column) > 1]
    if _is_prose_beside_prose(columns):
        return _each_whole(columns, widths)
    if not tall:
        return zip_from_top(columns)
    if _is_a_week(columns) or _are_keyed_by_values(tall) or _are_panes_of_one_table(tall):
        return zip_by_height(columns)
    if len(tall) > 1 and all(has_words(each[0].lead) and not words_in(each[1]) for each in tall):
        # Each label stays with the field under it.
        return _each_whole(columns, widths)
    if _line_up(columns, tall) and not (min(widths) < max(widths) / 2 and any(each[0].lead.heading for each in tall)):
        return zip_by_height(columns)
    if len(tall) == 1 and tall[0] is columns[-1] and all(_starts_with_a_control(each[0]) for each in columns[:-1]):
        return _after_pictures(columns)
    return zip_from_top(columns) if _is_one_entry(columns, widths) else _each_whole(columns, widths)


def table_cells(cells: list[list[Row]]) -> list[Row]:
    longest = max(map(len, cells))
    if len(cells) == 1:
        rows = cells[0]
    elif longest > 1 and (_is_a_week(cells) or (_is_a_gutter(cells[0]) and _are_keyed_by_values(cells))):
        rows = zip_by_height(cells, keep_cells=True)
    elif longest > _ROWS_IN_A_CELL or (min(map(len, cells)) >= _ROWS_IN_A_LIST and not _line_up(cells, cells)):
        return one_after_another(cells)
    else:
        rows = zip_from_top(cells, keep_cells=True)
    for row in rows:
        row.is_tabular = True
    return rows


def _is_prose_beside_prose(columns: list[list[Row]]) -> bool:
    prose = [each for each in columns if each[0].wrapped or (len(each) > 1 and any(map(_is_wrapped, each)))]
    if len(prose) < 2 or _is_a_week(columns):
        return False
    return len(prose) == len(columns) or sum(_characters(column) > _PARAGRAPH_CHARACTERS for column in prose) > 1


def _characters(column: list[Row]) -> int:
    return sum(len(words_in(row)) for row in column)


def _is_a_week(columns: list[list[Row]]) -> bool:
    """Days with their events. Numbered steps look the same, but are few and each has words."""
    if not (words_of(columns[0][0].cells[0]).isdecimal() or words_of(columns[1][0].cells[0]).isdecimal()):
        return False
    heads = [words_of(cell) for column in columns for cell in column[0].cells]
    days = sum(len(head) <= 2 and head.isdecimal() for head in heads)
    # The first of a month can bear the month's name.
    if days >= _DAYS_IN_A_WORKING_WEEK:
        return days >= len(heads) - 2
    return days == len(heads) and any(len(column) == 1 for column in columns)


def _is_a_gutter(column: list[Row]) -> bool:
    return len(column) > 1 and all(words_in(row).rstrip(".:").isdecimal() for row in column)


def _are_keyed_by_values(columns: list[list[Row]]) -> bool:
    """A table that is written column by column, or code with its line numbers. A value needs its label."""
    if len(columns) < 2 or not any(map(_holds_values, columns)):
        return False
    longest = max(columns, key=len)
    others = [column for column in columns if column is not longest]
    # Two calendars, or a menu beside a table, would read as one table.
    if any(sum(len(row.cells) > 1 for row in column) > 2 for column in columns if not _is_a_gutter(columns[0])):
        return False
    if not any(map(_is_a_gutter, columns)) and not all(_is_as_full(column, longest) for column in others):
        return False
    return all(_level_rows(column, longest) >= _ROWS_LINED_UP_SHARE * len(column) for column in others)


def _is_as_full(column: list[Row], longest: list[Row]) -> bool:
    """A table's columns end level, and have few empty cells. Cards of uneven height do not."""
    return len(column) >= max(_ROWS_IN_A_LIST, _VALUES_SHARE * len(longest)) and share_a_line(column[-1], longest[-1])


def _are_panes_of_one_table(columns: list[list[Row]]) -> bool:
    """A data grid keeps its pinned columns in a box of their own, which has a part of each row."""
    if len(columns) < 2 or not all(row.is_tabular and row.table is None for column in columns for row in column):
        return False
    return all(_level_rows(each, columns[0]) >= _ROWS_LINED_UP_SHARE * len(each) for each in columns[1:])


def _holds_values(column: list[Row]) -> bool:
    spare = (1 - _VALUES_SHARE) * len(column)
    for row in column:
        words = words_in(row)
        is_value = words and sum(map(str.isalpha, words[:_MARGIN_CHARACTERS])) <= _VALUE_LETTERS
        spare -= not (is_value or words.endswith(":"))
        if spare < 0:
            return False
    return True


def _level_rows(column: list[Row], others: list[Row]) -> int:
    """How many rows share a line with one of the others."""
    count = at = 0
    for row in column:
        while at < len(others) - 1 and others[at].top < row.top and not share_a_line(row, others[at]):
            at += 1
        count += share_a_line(row, others[at])
    return count


def _line_up(columns: list[list[Row]], tall: list[list[Row]]) -> bool:
    """Cards truly line up if each line holds one thing of each. Lists only happen to."""
    first = tall[0]
    if len(tall) < 2 or any(len(column) != len(first) for column in tall) or any(map(_is_a_list, tall)):
        return False
    if any(len(column) == 1 and words_in(column[0]) for column in columns):
        return False
    if any(len(row.cells) > 1 or row.wrapped or row.starts_record for column in tall for row in column):
        return False
    return all(all(map(share_a_line, column, first)) for column in tall[1:])


def _is_a_list(column: list[Row]) -> bool:
    return sum(row.cells[0].phrases[0].item for row in column) > 1 or _is_a_menu(column)


def _is_a_menu(column: list[Row]) -> bool:
    """Links one under another, after at most a title."""
    links = column[1:] if len(column) > _ROWS_IN_A_LIST else column
    return len(links) >= _ROWS_IN_A_LIST and all(_starts_with_a_control(row) and has_words(row.lead) for row in links)


def _starts_with_a_control(row: Row) -> bool:
    return isinstance(row.cells[0].phrases[0].parts[0], Mark)


def _is_one_entry(columns: list[list[Row]], widths: list[float]) -> bool:
    """Whether they are the cells of one row, such as a score, a title over a byline, and a date."""
    if max(map(len, columns)) > _ROWS_IN_AN_ENTRY:
        return False
    tall = sorted(((w, each) for w, each in zip(widths, columns, strict=True) if len(each) > 1), key=lambda p: -p[0])
    if any(width < max(widths) / 2 and _is_a_menu(column) for width, column in tall):
        return False
    lines = sum(len(column) == 1 and bool(words_in(column[0])) for column in columns)
    if len(tall) == 1 or lines >= len(tall):
        return sum(any(row.wrapped for row in column) for _, column in tall) <= 1
    return all(width < tall[0][0] / 2 and _characters(column) <= _MARGIN_CHARACTERS for width, column in tall[1:])


def _after_pictures(columns: list[list[Row]]) -> list[Row]:
    """An avatar or a thumbnail joins the first line of what it stands beside, and pushes no other line along."""
    *pictures, (first, *rest) = columns
    if first.is_tabular or (len(rest) >= _ROWS_IN_A_CELL and any(has_words(each[0].lead) for each in pictures)):
        return one_after_another(columns)
    return [*zip_from_top([*pictures, [first]]), *rest]


def _each_whole(columns: list[list[Row]], widths: list[float]) -> list[Row]:
    for index, column in enumerate(columns):
        if len(column) == 1:
            continue
        neighbours = widths[max(index - 1, 0) : index] + widths[index + 1 : index + 2]
        if any(abs(width - widths[index]) <= _SAME_WIDTH_SHARE * width for width in neighbours):
            as_record(column)
    return one_after_another(columns)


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
