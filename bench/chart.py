#!/usr/bin/env python3
"""Draws the headline ratios as a chart, from the JSON files that Google Benchmark wrote.

A row is left out if one of its benchmarks is missing. It needs Matplotlib.
"""

import argparse
from pathlib import Path
from statistics import geometric_mean

import matplotlib.pyplot as plt
from ratios import compare, expand, read_runs

MAPS = "{Boston_0_1024,brc202d,16room_000,maze512-32-0,maze512-1-0}"
GRIDS = "{open,random20,random30,random38,maze,serpentine," + MAPS + "}"
LEVELS = "{Boston_0_1024,AR0011SR,16room_000,maze512-32-0}{,-terrain}-astar"
SCENARIOS = "{Boston_0_1024,brc202d,16room_000,maze512-32-0,random512-10-0}"

# The label, the workloads whose geometric mean is taken, our contender, and the peer.
THEIRS = [
    ("octile_router / warthog's jps2", SCENARIOS + "-scenario", "router", "warthog"),
    ("octile_router / warthog's jps2+", SCENARIOS + "-scenario", "router", "warthog-table"),
    ("distances_from / GAP's bfs", "{kronecker,uniform,lattice}-gap", "distances_from", "gap"),
    ("graph_router / RoutingKit", "bremen-outside", "route", "routingkit"),
    ("solve on a grid / Boost.Graph", GRIDS, "solve-cold", "boost"),
]
OURS = [
    ("solve on a grid / a plain loop", GRIDS, "solve-cold", "plain"),
    ("solve_cheapest / A* with a binary heap", LEVELS, "solve_cheapest", "plain"),
    ("bfs_path, 8-puzzle / a flat hash map", "8-puzzle", "bfs_path-cold", "flat-map"),
    ("bfs_path, hex map / a plain loop", "hex", "bfs_path", "plain"),
]


def ratios(rows, runs):
    for label, workloads, ours, peer in rows:
        pairs = [(f"{name}/{ours}", f"{name}/{peer}") for name in expand(workloads)]
        if all(name in runs for pair in pairs for name in pair):
            yield label, geometric_mean(compare(runs[a], runs[b]).middle for a, b in pairs)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chart", type=Path, help="the picture to write")
    parser.add_argument("results", nargs="+", type=Path, help="files from --benchmark_out")
    arguments = parser.parse_args()

    runs = read_runs(arguments.results)
    figure, axes = plt.subplots(figsize=(8, 3.6), layout="constrained")
    for rows, author, colour in ((THEIRS, "others", "#1f6fb2"), (OURS, "us", "#a9b8c4")):
        bars = dict(ratios(rows, runs))
        drawn = axes.barh(list(bars), bars.values(), color=colour, label=f"a peer written by {author}")
        axes.bar_label(drawn, fmt="%.2g", padding=4, bbox={"color": "white", "pad": 1})
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xlabel("times faster than the peer")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper right")
    axes.margins(x=0.3)
    figure.savefig(arguments.chart, dpi=110)


if __name__ == "__main__":
    main()
