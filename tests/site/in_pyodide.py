"""Run by Pyodide: answers each line of its input as the worker would."""

import json
import sys
import zipfile
import zlib

stdlib, *ours = (f"/host{path}" for path in sys.argv[1:])
for archive in ours:
    zipfile.ZipFile(archive).extractall("/ours")
# The archives that we publish, and nothing else.
sys.path[:] = [stdlib, "/ours"]

from pasoapaso.web import handle  # noqa: E402

for request in map(json.loads, sys.stdin):
    reply = json.loads(handle(json.dumps(request), lambda _: None)[0])
    if "error" in reply:
        is_unsolvable = reply["error"]["kind"] == "unsolvable"
        result = "NoSolution" if is_unsolvable else reply["error"]["message"]
    elif request["action"] == "generate":
        result = f"{zlib.crc32(reply['value'].encode()):08x}"
    elif request["action"] == "scene":
        result = len(reply["value"]["frames"])
    else:
        result = reply["value"]["answer"]
    print(json.dumps(result), flush=True)
