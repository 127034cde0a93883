import { loadavg } from "node:os";
import { Command } from "commander";
import * as rows from "./rows/index.ts";
import { renderResults, writePart } from "./table.ts";
import * as wide from "./wide/index.ts";

const command = new Command("npm run bench --")
  .description("Measures Shipboard's own time and cost through the shipped workflows and dist/. Exits 1 on a miss.")
  .argument("[names...]", `only these of ${rows.names.join(", ")}; with --wide, of ${wide.names.join(", ")}`)
  .option("--wide", "measure large inputs instead")
  .option("--write", "put the figures into docs/performance.md")
  .option("--keep <directory>", "keep each rehearsal's output in this directory")
  .parse();

const options = command.opts<{ wide?: true; write?: true; keep?: string }>();
const part = options.wide ? wide : rows;
const unknown = command.args.find((name) => !part.names.includes(name));
if (unknown !== undefined) command.error(`There is no row "${unknown}". Choose from ${part.names.join(", ")}.`);
if (options.write && command.args.length > 0) command.error("--write replaces the whole table. Name no rows.");

const [load = 0] = loadavg();
const results = await part.runBenchmarks(command.args.length > 0 ? command.args : part.names, options.keep);
const markdown = renderResults(results, load);
console.log(`\n${markdown}`);
if (options.write) writePart(options.wide ? "wide" : "figures", markdown);
process.exitCode = results.every(({ met }) => met) ? 0 : 1;
