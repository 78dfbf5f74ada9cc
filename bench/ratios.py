#!/usr/bin/env python3
"""Prints a Markdown table of ratios from the JSON files that Google Benchmark wrote.

Fails if a benchmark had an error, or if the contenders on a workload gave different answers.
A missed target is only marked, since times vary from run to run.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

MILLISECONDS = {"ns": 1e-6, "us": 1e-3, "ms": 1, "s": 1e3}


class Rule(NamedTuple):
    """A line of the targets file."""

    pattern: str
    names: list
    peer: str
    target: float
    is_mean: bool


class Ratio(NamedTuple):
    middle: float
    lowest: float
    highest: float


def read_runs(paths):
    """Maps "workload/contender" to its repetitions."""
    runs = defaultdict(list)
    for path in paths:
        for run in json.loads(path.read_text())["benchmarks"]:
            if run["run_type"] == "iteration":
                # Google Benchmark appends settings, such as "/real_time".
                runs["/".join(run["run_name"].split("/")[:2])].append(run)
    return dict(runs)


def workload_of(name):
    return name.split("/")[0]


def errors(runs):
    return {
        name: run["error_message"]
        for name, repetitions in runs.items()
        for run in repetitions
        if run.get("error_occurred")
    }


def disagreements(runs):
    answers = defaultdict(set)
    for name, repetitions in runs.items():
        answers[workload_of(name)].update((name, run.get("answer")) for run in repetitions)
    for given in answers.values():
        if len({answer for _, answer in given}) > 1:
            listed = sorted(f"{name} says {answer}" for name, answer in given)
            yield "answers differ: " + ", ".join(listed)


def expand(pattern):
    """Expands braces as a shell does."""
    braces = re.search(r"\{([^{}]*)\}", pattern)
    if not braces:
        return [pattern]
    before, after = pattern[: braces.start()], pattern[braces.end() :]
    names = (name for part in braces[1].split(",") for name in expand(before + part + after))
    return list(dict.fromkeys(names))


def read_rules(path):
    groups = {}

    def substitute(text, form):
        return re.sub(r"\$(\w+)", lambda group: form % groups[group[1]], text)

    def rule(ours, peer, target=0, *, is_mean):
        return Rule(ours, expand(substitute(ours, "{%s}")), peer, float(target), is_mean)

    for line in path.read_text().splitlines():
        words = line.partition("#")[0].split()
        if words[1:2] == ["="]:
            groups[words[0]] = substitute(words[2], "%s")
        elif words[:1] == ["mean"]:
            yield rule(*words[1:], is_mean=True)
        elif words:
            yield rule(*words, is_mean=False)


def peer_of(name, rule):
    if rule.peer.startswith("../"):
        return workload_of(name).rpartition("-")[0] + rule.peer[2:]
    return rule.peer if "/" in rule.peer else f"{workload_of(name)}/{rule.peer}"


def milliseconds(run):
    return run["real_time"] * MILLISECONDS[run["time_unit"]]


def summary_of(repetitions):
    """A shared machine only adds time, so the fastest run counts, unless the load is the subject."""
    return median if "-busy/" in repetitions[0]["run_name"] else min


def compare(ours, peer):
    """The spread sets each side's fastest repetition against the other's slowest."""
    our_times, peer_times = (
        [milliseconds(run) / run.get("work", 1) for run in side] for side in (ours, peer)
    )
    return Ratio(
        summary_of(peer)(peer_times) / summary_of(ours)(our_times),
        min(peer_times) / max(our_times),
        max(peer_times) / min(our_times),
    )


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def time_cells(name, runs):
    return [name, figure(summary_of(runs[name])(map(milliseconds, runs[name])))]


def ratio_cells(ratio, target):
    repeated = ratio.lowest < ratio.highest
    spread = f"{figure(ratio.lowest)} to {figure(ratio.highest)}" if repeated else "one run"
    verdict = figure(target) + (" missed" if ratio.middle < target else "")
    return [figure(ratio.middle), spread, verdict if target else ""]


def pairs_run(rule, runs):
    pairs = ((name, peer_of(name, rule)) for name in rule.names)
    return [(name, peer) for name, peer in pairs if name in runs and peer in runs]


def pair_rows(rule, runs):
    for name, peer in pairs_run(rule, runs):
        ratio = compare(runs[name], runs[peer])
        yield time_cells(name, runs) + time_cells(peer, runs) + ratio_cells(ratio, rule.target)


def mean_rows(rule, runs):
    """The mean of a part of a group would say nothing about its target, so it is left out."""
    ratios = [compare(runs[name], runs[peer]) for name, peer in pairs_run(rule, runs)]
    if len(ratios) == len(rule.names):
        mean = Ratio(*map(geometric_mean, zip(*ratios)))
        title = f"geometric mean of {rule.pattern.replace('$', '')}"
        yield [title, "", rule.peer, ""] + ratio_cells(mean, rule.target)


def ratio_rows(rules, runs):
    """A benchmark that no rule compares still gets a row, for its time."""
    rows = [row for rule in rules for row in (mean_rows if rule.is_mean else pair_rows)(rule, runs)]
    shown = {name for row in rows for name in (row[0], row[2])}
    return rows + [time_cells(name, runs) + [""] * 5 for name in runs if name not in shown]


def memory_rows(runs):
    return [
        [name, figure(max(run["peak_MB"] for run in repetitions))]
        for name, repetitions in runs.items()
        if "peak_MB" in repetitions[0]
    ]


def effort_rows(runs):
    return [
        [name, f"{repetitions[0]['cost']:.3f}", figure(repetitions[0]["expanded"])]
        for name, repetitions in sorted(runs.items())
        if "expanded" in repetitions[0]
    ]


def print_table(titles, rows):
    if not rows:
        return
    alignments = ["---" if title in ("ours", "peer", "process", "search") else "---:" for title in titles]
    print()
    for row in [titles, alignments, *rows]:
        print("| " + " | ".join(row) + " |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", nargs="+", type=Path, help="files from --benchmark_out")
    parser.add_argument("--targets", type=Path, default=Path(__file__).with_name("targets.txt"))
    arguments = parser.parse_args()

    runs = read_runs(arguments.results)
    failed = errors(runs)
    runs = {name: repetitions for name, repetitions in runs.items() if name not in failed}
    titles = ["ours", "ms", "peer", "ms", "times faster", "spread", "target"]
    print_table(titles, ratio_rows(read_rules(arguments.targets), runs))
    print_table(["process", "peak MB"], memory_rows(runs))
    print_table(["search", "cost over the least", "states expanded"], effort_rows(runs))
    problems = [f"{name}: {message}" for name, message in failed.items()]
    problems += disagreements(runs)
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
