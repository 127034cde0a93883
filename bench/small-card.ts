// A small card whose agents read and run as much as real ones do: a change to one module, with one round of fixes.
import type { ScenarioInput } from "../test/support/rehearse.ts";

const GUIDE_BYTES = 16_000;
const MODULE_BYTES = 5_000;

function repeatLines(byteCount: number, formatLine: (index: number) => string): string {
  let text = "";
  for (let index = 1; text.length < byteCount; index++) text += `${formatLine(index)}\n`;
  return text;
}

const MODULE_NAMES = ["cart", "cart.test", "price", "discount", "checkout", "order", "tax", "session", "fixtures"];
const createModule = (name: string) =>
  repeatLines(MODULE_BYTES, (index) => `export const rule${index} = load("${name}");`);

const createReads = (...names: string[]) => names.map((name) => ({ read: `src/${name}.js` }));
const appendLines = (name: string, lineCount: number) => ({
  run: `cat >> src/${name}.js <<'END'\n${repeatLines(lineCount * 40, (index) => `export const coupon${lineCount}_${index} = load("coupon");`)}END`,
});
const runChecks = { run: "sh check.sh" };
const reviewerCalls = createReads("cart", "cart.test", "discount", "checkout");

export const smallCard: ScenarioInput = {
  files: {
    "AGENTS.md": repeatLines(
      GUIDE_BYTES,
      (index) => `- Convention ${index}: keep each price in cents until it is shown.`,
    ),
    "check.sh": 'for n in $(seq 30); do echo "ok $n - the cart computes its total"; done\n',
    ...Object.fromEntries(MODULE_NAMES.map((name) => [`src/${name}.js`, createModule(name)])),
  },
  ci: "sh check.sh",
  config: { checks: ["sh check.sh"] },
  story: [
    {
      card: {
        id: "page",
        title: "Apply a coupon once",
        body: "A coupon is applied again each time the cart changes. It should lower the total only once.",
        model: {
          planner: [
            {
              calls: createReads("cart", "cart.test", "price", "discount", "checkout", "order", "tax", "session"),
              files: ["src/cart.js", "src/cart.test.js"],
            },
          ],
          implementer: [
            {
              calls: [
                ...createReads("cart", "cart.test", "price", "discount", "checkout", "order", "fixtures"),
                ...[appendLines("cart.test", 25), runChecks, appendLines("cart", 15), runChecks],
                { run: "git status --short" },
              ],
            },
          ],
          "bug-reviewer": [
            { calls: reviewerCalls, findings: [{ file: "src/cart.js", text: "An expired coupon is still applied." }] },
            { calls: reviewerCalls, findings: [] },
          ],
          "security-reviewer": [{ calls: reviewerCalls }],
          fixer: [
            {
              calls: [
                { run: "tail -n 40 src/cart.js" },
                appendLines("cart.test", 10),
                appendLines("cart", 5),
                runChecks,
              ],
            },
          ],
        },
      },
    },
    { wait: { card: "page", column: "Awaiting approval" } },
  ],
};
