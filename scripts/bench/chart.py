"""The chart: for each job, Pencilmark's speed over that of its fastest peer."""

from dataclasses import dataclass
from html import escape

WIDTH, LEFT, RIGHT, TOP, PITCH = 720, 200, 170, 44, 24
STYLE = """text { font: 14px system-ui, sans-serif; fill: #222 } .note { fill: #666 }
.bar { fill: #1f5f8b } line { stroke: #222; stroke-dasharray: 3 3 }"""


@dataclass(frozen=True)
class Bar:
    name: str
    peer: str
    ratio: float


def chart(bars: list[Bar]) -> str:
    unit = (WIDTH - LEFT - RIGHT) / max(1.0, *(bar.ratio for bar in bars))
    foot = TOP + PITCH * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{foot + 28}">',
        f'<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">Times as fast as the fastest peer</text>',
    ]
    for place, bar in enumerate(bars):
        y, length = TOP + place * PITCH, round(bar.ratio * unit, 1)
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 14}" text-anchor="end">{escape(bar.name)}</text>',
            f'<rect class="bar" x="{LEFT}" y="{y}" width="{length}" height="18"/>',
            f'<text x="{LEFT + length + 8:.1f}" y="{y + 14}">{bar.ratio:.1f}x '
            f'<tspan class="note">{escape(bar.peer)}</tspan></text>',
        ]
    level = round(LEFT + unit, 1)
    parts += [
        f'<line x1="{level}" y1="{TOP - 6}" x2="{level}" y2="{foot}"/>',
        f'<text class="note" x="{level}" y="{foot + 16}" text-anchor="middle">peer</text></svg>',
    ]
    return "\n".join(parts)
