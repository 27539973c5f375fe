"""Compares two programs in alternating runs, to cancel the speed drift of a shared machine."""

from collections.abc import Callable

ROUND_COUNT = 5


def compare_timings(
    name: str,
    time_celsmith: Callable[[], float],
    time_peer: Callable[[], float | None],
    peer_name: str,
    max_ratio: float,
) -> bool:
    """Prints the round with the median time ratio and returns whether that ratio is at most `max_ratio`.

    Both callbacks return milliseconds. If `time_peer` returns None, the peer is unavailable and the result is True.
    """
    rounds = []
    for _ in range(ROUND_COUNT):
        celsmith_ms, peer_ms = time_celsmith(), time_peer()
        if peer_ms is None:
            return True
        rounds.append((celsmith_ms / peer_ms, celsmith_ms, peer_ms))
    rounds.sort()
    ratio, celsmith_ms, peer_ms = rounds[ROUND_COUNT // 2]
    line = f"{name}: {celsmith_ms:.2f} ms, {peer_name} {peer_ms:.2f} ms, ratio {ratio:.2f} (at most {max_ratio:.2f}"
    print(line + f"; from {rounds[0][0]:.2f} to {rounds[-1][0]:.2f})" + ("" if ratio <= max_ratio else ": MISSED"))
    return ratio <= max_ratio
