"""How a benchmark states a figure."""


def judge(what, figure, baseline, target, is_met):
    """Print one line, and hand back whether the target was met."""
    beside = f"; baseline {baseline}" if baseline else ""
    print(f"{what}: {figure}{beside}; target {target}: {'met' if is_met else 'MISSED'}", flush=True)
    return is_met


def percentile(values, share):
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]
