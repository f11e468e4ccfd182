"""The bar chart of the speed suite, as SVG."""

import math
from xml.sax.saxutils import escape

COLOURS = {"solve": "#1f6fb2", "count --limit 2": "#e08a1e", "count": "#4a9a5b"}
LEFT, WIDTH, TOP, BAR, GAP = 140, 520, 64, 13, 10


def text(x, y, words, anchor="start", size=12):
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{escape(words)}</text>'


def draw(ratios):
    """`ratios` has, for each collection and job, our speed over that of the fastest peer."""
    ratios = {name: {job: ratio for job, ratio in jobs.items() if ratio} for name, jobs in ratios.items()}
    scale = WIDTH / math.ceil(max((ratio for jobs in ratios.values() for ratio in jobs.values()), default=1))
    parts = [text(LEFT, 22, "Speed on one thread, as a multiple of the fastest peer", size=15)]
    for i, (job, colour) in enumerate(COLOURS.items()):
        parts.append(f'<rect x="{LEFT + 140 * i}" y="35" width="11" height="11" fill="{colour}"/>')
        parts.append(text(LEFT + 140 * i + 16, 45, job))
    y = TOP
    for name, jobs in ratios.items():
        parts.append(text(LEFT - 8, y + BAR * len(jobs) // 2 + 4, name, "end"))
        for job, ratio in jobs.items():
            parts.append(f'<rect x="{LEFT}" y="{y}" width="{ratio * scale:.0f}" height="{BAR - 1}" fill="{COLOURS[job]}"/>')
            parts.append(text(LEFT + ratio * scale + 5, y + BAR - 3, f"{ratio:.1f}", size=11))
            y += BAR
        y += GAP
    peer = f"{LEFT + scale:.0f}"
    parts.append(f'<line x1="{peer}" x2="{peer}" y1="{TOP - 4}" y2="{y}" stroke="#222" stroke-dasharray="3"/>')
    parts.append(text(LEFT + scale, y + 14, "fastest peer", "middle", 11))
    size = f'width="{LEFT + WIDTH + 50}" height="{y + 26}"'
    body = "\n".join(parts)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">\n<rect {size} fill="#fff"/>\n{body}\n</svg>\n'
