// Runs `compile_archive.py` in Pyodide, on the archive that is named first. The second name is the result's.
import { loadPyodide } from "pyodide";

const [source, target] = Deno.args;
// With a fixed seed, the same source always gives the same bytes, and so keeps its name on the site.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("source.zip", Deno.readFileSync(source));
python.runPython(Deno.readTextFileSync("compile_archive.py"));
Deno.writeFileSync(target, python.FS.readFile("compiled.zip"));
