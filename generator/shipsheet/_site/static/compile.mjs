// Run by Node with a copy of Pyodide, a zip of packages, and the zip to write.
// It shows a ship of each rule set, and compiles every module that this has loaded.

import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, source, made] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime + sep });
pyodide.unpackArchive(new Uint8Array(readFileSync(source)), "zip", { extractDir: "/packages" });
pyodide.runPython(`
import importlib.util, json, marshal, pathlib, sys
sys.path.insert(0, "/packages")
from shipsheet._designer.zips import zipped
from shipsheet._rules.layers import built_in_ids
from shipsheet._site.shell import BrowserShell

shell = BrowserShell("/ships", zipped([]), '{"built-ins": {}}')
for ruleset in built_in_ids():
    ship = shell.answer("new", json.dumps({"ruleset": ruleset}))["bytes"].decode()
    assert shell.answer("view", ship)["status"] == 200

compiled = {}
for spec in filter(None, [getattr(module, "__spec__", None) for module in [*sys.modules.values()]]):
    if spec.has_location and spec.origin.endswith(".py"):
        code = compile(spec.loader.get_source(spec.name), spec.origin, "exec", dont_inherit=True, optimize=2)
        unchecked = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
        compiled[spec.origin.removeprefix("/packages/").split(".zip/")[-1]] = unchecked + marshal.dumps(code)
pathlib.Path("/made.zip").write_bytes(zipped(sorted(compiled.items())))
`);
writeFileSync(made, pyodide.FS.readFile("/made.zip"));
