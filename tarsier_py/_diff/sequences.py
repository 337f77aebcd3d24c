"""Lines two sequences up, in a time that grows with their length and not with its square."""

from collections.abc import Hashable, Sequence

# Sequences that differ by more have little but chance in common.
_MOST_EDITS = 200

Pair = tuple[int, int]
_Path = tuple[int, int, int, "_Path"] | None


def common(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """The indexes of equal items, in order."""
    shortest = min(len(old), len(new))
    head = next((at for at in range(shortest) if old[at] != new[at]), shortest)
    tail = next((at for at in range(shortest - head) if old[-1 - at] != new[-1 - at]), shortest - head)
    # An item that only one side has is in no pair, and leaving it out keeps the edits few.
    shared = set(old[head : len(old) - tail]) & set(new[head : len(new) - tail])
    a, b = ([at for at in range(head, len(each) - tail) if each[at] in shared] for each in (old, new))
    middle = _fewest_edits([old[at] for at in a], [new[at] for at in b]) if shared else []
    return [
        *((at, at) for at in range(head)),
        *((a[x], b[y]) for x, y in middle),
        *((len(old) - at, len(new) - at) for at in range(tail, 0, -1)),
    ]


def _fewest_edits(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """Myers's algorithm (Algorithmica 1, 1986). Each path is a chain of its runs of equal items."""

    reached: dict[int, tuple[int, _Path]] = {1: (0, None)}
    for edits in range(_MOST_EDITS):
        for diagonal in range(-edits, edits + 1, 2):
            goes_down = diagonal == -edits or (diagonal < edits and reached[diagonal - 1][0] < reached[diagonal + 1][0])
            x, path = reached[diagonal + 1 if goes_down else diagonal - 1]
            start = x = x + (not goes_down)
            while x < len(old) and x - diagonal < len(new) and old[x] == new[x - diagonal]:
                x += 1
            reached[diagonal] = x, (path := (start, x, diagonal, path))
            if x >= len(old) and x - diagonal >= len(new):
                pairs: list[Pair] = []
                while path:
                    start, x, shift, path = path
                    pairs += ((at, at - shift) for at in reversed(range(start, x)))
                return pairs[::-1]
    return []


def heaviest_rising(numbers: Sequence[int], weights: Sequence[float]) -> set[int]:
    """Those of some distinct numbers that can stay where they are, if the lightest are moved to put all in order."""
    if all(map(int.__lt__, numbers, numbers[1:])):
        return set(numbers)
    # A Fenwick tree of the best run that ends at or below each number.
    best: list[tuple[float, int]] = [(0, -1)] * (max(numbers) + 2)
    previous: dict[int, int] = {}
    for number, weight in zip(numbers, weights, strict=True):
        before, at = (0.0, -1), number
        while at:
            before, at = max(before, best[at]), at & (at - 1)
        previous[number], at = before[1], number + 1
        while at < len(best):
            best[at], at = max(best[at], (before[0] + weight, number)), at + (at & -at)
    rising, last = set(), max(best)[1]
    while last >= 0:
        rising.add(last)
        last = previous[last]
    return rising
