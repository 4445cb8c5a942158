"""Turns one program's line from `catmouse hunt grade --json` into Gradescope's results.json."""

import json
import sys

marks = json.load(sys.stdin)
if marks["score"] is None:
    sys.exit(f"{marks['program']} has no mark: {marks['error']['message']}")

most = 100 / len(marks["searches"])
tests = [
    {
        "name": name,
        "score": most * (search["correct"] + search["genuine"]) / (2 * search["boards"]),
        "max_score": most,
        "output": f"{search['problem']}\n{json.dumps(search['question'])}"
        if search["problem"]
        else "",
    }
    for name, search in marks["searches"].items()
]
print(json.dumps({"score": marks["score"], "tests": tests}, indent=2))
