"""Prints the jobs done, the calls and the answers' tokens in the trials whose folders are given."""

# ruff: noqa: T201

import json
import sys
from collections import defaultdict
from pathlib import Path

groups = defaultdict(list)
for folder in sys.argv[1:]:
    for result in map(json.loads, Path(folder, "results.jsonl").read_text("utf-8").splitlines()):
        groups[result["app"], result["tools"]].append(result)
        groups["all", result["tools"]].append(result)

print("| App | Tools | Done | Calls | Tokens |\n|---|---|--:|--:|--:|")
for (app, tools), results in sorted(groups.items()):
    calls = [call for each in results for call in each["calls"]]
    done, tokens = sum(each["done"] for each in results), sum(each["tokens"] for each in calls)
    print(f"| {app} | {tools} | {done} of {len(results)} | {len(calls)} | {tokens:,} |")
