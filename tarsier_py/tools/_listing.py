"""Records as a table for a model."""

from tarsier_py import Records, Snapshot, Tarsier, TarsierError

_LONGEST_CELL = 300
_ROOM_FOR_THE_NOTES = 50


def table_of(
    records: Records, snapshot: Snapshot, tarsier: Tarsier, *, part: int, with_links: bool, max_tokens: int
) -> str:
    if not records:
        return "No list was found. Pass like: a tag or some words of one entry. Or call read_page."

    def line(cells: list[str]) -> str:
        short = (" ".join(cell.split()).replace("|", "\\|") for cell in cells)
        return tarsier.safe_text(
            "|".join(cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…" for cell in short)
        )

    heading = f"tag|{line([*records[0].fields, *['address'] * with_links])}"
    room = max_tokens - _ROOM_FOR_THE_NOTES - tarsier.count_tokens(heading)
    parts: list[list[str]] = [[]]
    used = 0
    for record in records:
        controls = [snapshot.elements[tag] for tag in record.tags]
        main = next(
            (each for each in controls if each.href and each.href in record.links[:1]), next(iter(controls), None)
        )
        row = f"{main.tag if main else ''}|{line([*record.fields.values(), *record.links[:1] * with_links])}"
        while (cost := tarsier.count_tokens(row) + 1) > room and len(row) > 20:
            row = f"{row[: len(row) * 3 // 4]}…"
        if parts[-1] and used + cost > room:
            parts.append([])
            used = 0
        parts[-1].append(row)
        used += cost
    if not 1 <= part <= len(parts):
        raise TarsierError(f"There is no part {part}. The records have parts 1 to {len(parts)}.")
    first = sum(map(len, parts[: part - 1])) + 1
    more = [f"--- Call again with part={part + 1} for more. ---"] if part < len(parts) else []
    count = f"Records {first} to {first + len(parts[part - 1]) - 1} of the {len(records)} that the page has drawn."
    return "\n".join([count, heading, *parts[part - 1], *more])
