"""The closing summary of a run, on standard error."""

from collections.abc import Iterable, Mapping

from .terminal import plural, tell

# Over a shorter time, a rate says more about starting up than about the work.
_SECONDS_FOR_A_RATE = 0.5


def summarise(
    tally: Mapping[str, int], seconds: float, skipped: int, notes: Iterable[str] = ()
) -> None:
    total = sum(tally.values())
    text = f"{plural(total, 'puzzle')} in {seconds:,.2f} s"
    if seconds >= _SECONDS_FOR_A_RATE and total >= 10 * seconds:
        text += f" ({total / seconds:,.0f} a second)"
    if total:
        text += ": " + ", ".join(f"{count:,} {name}" for name, count in tally.items() if count)
    skips = [f"skipped {plural(skipped, 'hidden or unrelated file')}"] if skipped else []
    tell("; ".join([text, *notes, *skips]))
