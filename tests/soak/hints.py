"""Follows every hint of every chart: `python -m tests.soak.hints`."""

from hashigane import charts
from tests.app.play.following import follow_every_hint

if __name__ == "__main__":
    for chart in charts():
        follow_every_hint(chart)
    print(f"Every hint of {len(charts())} charts can be followed.")
