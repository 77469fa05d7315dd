"""The chart: for each job, Pencilmark's speed over that of its fastest peer, on a log scale."""

import math
from html import escape

from .race import Bar, figure

WIDTH, LEFT, RIGHT, TOP, PITCH = 720, 200, 130, 44, 24
TICKS = (1, 2, 5, 10, 20, 50, 100)
STYLE = """text { font: 14px system-ui, sans-serif; fill: #222 } .note { fill: #666 }
.bar { fill: #1f5f8b } line { stroke: #e4e4e4 }"""


def chart(bars: list[Bar]) -> str:
    unit = (WIDTH - LEFT - RIGHT) / math.log(max(TICKS[-1], *(bar.ratio for bar in bars)))
    foot = TOP + PITCH * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{foot + 28}">',
        f'<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>',
        '<text x="12" y="24" font-weight="bold">Times as fast as the fastest peer</text>',
    ]
    for tick in TICKS:
        x = round(LEFT + math.log(tick) * unit, 1)
        parts += [
            f'<line x1="{x}" y1="{TOP - 6}" x2="{x}" y2="{foot}"/>',
            f'<text class="note" x="{x}" y="{foot + 16}" text-anchor="middle">{tick}x</text>',
        ]
    for place, bar in enumerate(bars):
        y, length = TOP + place * PITCH, round(math.log(max(bar.ratio, 1)) * unit, 1)
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 14}" text-anchor="end">{escape(bar.name)}</text>',
            f'<rect class="bar" x="{LEFT}" y="{y}" width="{length}" height="18"/>',
            f'<text x="{LEFT + length + 8:.1f}" y="{y + 14}">{figure(bar.ratio)}x '
            f'<tspan class="note">{escape(bar.peer)}</tspan></text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
