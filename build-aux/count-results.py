"""Usage: count-results.py TESTLOG.json PASSED FAILED

Adds the test cases in Meson's log to the counts given, prints them, and fails if any failed.
"""

import json
import sys
from collections import Counter


def count_program(result: str, tap: str) -> Counter[str]:
    """Count one test program's cases. A crash or a leak at exit is a failure of its own."""
    counts: Counter[str] = Counter()
    for line in tap.splitlines():
        if line.startswith("ok "):
            counts["skipped" if "# SKIP" in line else "passed"] += 1
        elif line.startswith("not ok "):
            counts["failed"] += 1
    if result not in ("OK", "SKIP") and not counts["failed"]:
        counts["failed"] = 1
    return counts


def main() -> int:
    counts = Counter(passed=int(sys.argv[2]), failed=int(sys.argv[3]))
    with open(sys.argv[1], encoding="utf-8") as log:
        for entry in map(json.loads, log):
            counts.update(count_program(entry["result"], entry.get("stdout", "")))
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
