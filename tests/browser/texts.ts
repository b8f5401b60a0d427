// Serves the client's texts to texts.py, one line of JSON at a time. The first line is the whole catalogue
// of the language that is given as an argument. Each further line answers a call of one of its functions.
import { createInterface } from "node:readline";
import { stdin } from "node:process";

// "de/pocket" names the pocket edition's catalogue.
const [language, file = "index"] = Deno.args[0].split("/");
const catalogue = (await import(`../../client/src/text/${language}/${file}.ts`))[language];

// JSON has no functions, so null stands for one.
console.log(JSON.stringify(catalogue, (_, value) => typeof value === "function" ? null : value));

for await (const line of createInterface({ input: stdin })) {
  const { path, values }: { path: string[]; values: unknown[] } = JSON.parse(line);
  const fill = path.reduce((group, key) => group[key], catalogue);
  try {
    console.log(JSON.stringify({ text: fill(...values) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
