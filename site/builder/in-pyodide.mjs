// Runs a Python script in Pyodide: node in-pyodide.mjs SCRIPT [ARGUMENT...]
// The script sees this machine's files under /host.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const argv = process.argv.slice(2);
// Columns in tracebacks are a tenth of the bytecode that readers download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/host", "/");
pyodide.runPython(
  `import sys; sys.dont_write_bytecode = True; sys.argv = ${JSON.stringify(argv)}`,
);
try {
  pyodide.runPython(readFileSync(argv[0], "utf8"), { filename: argv[0] });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
