// Run by Node with a copy of Pyodide, a zip of packages, and the zip to write.
// It shows a ship of each rule set, and compiles every module that this has loaded.

import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, source, made] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime + sep, env: { PYTHONOPTIMIZE: "2" } });
pyodide.unpackArchive(new Uint8Array(readFileSync(source)), "zip", { extractDir: "/packages" });
pyodide.runPython(`
import importlib.util, json, marshal, pathlib, sys, zipfile
sys.path.insert(0, "/packages")
sys.dont_write_bytecode = False  # so that what an import has compiled is not compiled again
from shipsheet._designer.zips import zipped
from shipsheet._rules.layers import built_in_ids
from shipsheet._site.shell import BrowserShell

shell = BrowserShell("/ships", zipped([]), '{"built-ins": {}}')
for ruleset in built_in_ids():
    ship = shell.answer("new", json.dumps({"ruleset": ruleset}))["bytes"].decode()
    if shell.answer("view", ship)["status"] != 200:
        raise RuntimeError(ruleset)

compiled = {}
for spec in filter(None, [getattr(module, "__spec__", None) for module in [*sys.modules.values()]]):
    if spec.has_location and spec.origin.endswith(".py"):
        code = spec.loader.get_code(spec.name)
        unchecked = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
        compiled[spec.origin.removeprefix("/packages/").split(".zip/")[-1]] = unchecked + marshal.dumps(code)
pathlib.Path("/made.zip").write_bytes(zipped(sorted(compiled.items()), zipfile.ZIP_STORED))
`);
writeFileSync(made, pyodide.FS.readFile("/made.zip"));
