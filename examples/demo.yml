# One card from To-Do to production: `npm run demo`. The model is scripted; the workflows, the agent CLI, the sandbox,
# git and the tests are real. docs/rehearsal.md explains every key.
files:
  package.json: |
    { "name": "bookshop", "type": "module" }
  src/checkout.js: |
    const SHIPPING = 495;

    /** Prices are in cents. */
    export function total(prices) {
      const goods = prices.reduce((sum, price) => sum + price, 0);
      return goods + SHIPPING;
    }
  test/checkout.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { total } from "../src/checkout.js";

    test("adds shipping to the goods", () => assert.equal(total([1200, 800]), 2495));
  # Production is the directory $SITE.
  deploy.sh: |
    rm -rf "$SITE/live" && mkdir "$SITE/live" && cp -r package.json src "$SITE/live"
  smoke.js: |
    const { total } = await import(`${process.env.SITE}/live/src/checkout.js`);
    if (total([1000]) !== 1495) throw new Error("The live checkout adds up wrongly");

config:
  checks: [node --test]
  deploy:
    command: sh deploy.sh
    smoke: node smoke.js
    health: node smoke.js
    watch: { checks: 2, over: 1s }

ci: node --test

story:
  - card:
      id: shipping
      title: Free shipping from $50
      body: Orders of $50 or more should ship for free. Smaller ones still pay $4.95.
      model:
        planner:
          - files: [src/checkout.js, test/free-shipping.test.js]
            subject: "feat: ship orders of $50 or more for free"
            criteria:
              - text: An order of $50.00 ships for free, and one of $49.99 does not.
                command: node --test test/free-shipping.test.js
            delay: 1s
        implementer:
          - run: |
              sed -i -e '1a const FREE_FROM = 5000;' \
                -e 's/return goods + SHIPPING/return goods >= FREE_FROM ? goods : goods + SHIPPING/' src/checkout.js
              cat > test/free-shipping.test.js <<'END'
              import assert from "node:assert/strict";
              import test from "node:test";
              import { total } from "../src/checkout.js";

              test("ships for free from $50", () => assert.equal(total([3000, 2000]), 5000));
              test("charges shipping just below", () => assert.equal(total([4999]), 5494));
              END
              node --test
            summary: The total leaves out shipping once the goods reach $50. Tests cover both sides of that amount.
            decisions: ["The $50 counts the goods alone, without shipping."]
            delay: 1s
        bug-reviewer:
          - findings:
              - {
                  file: src/checkout.js,
                  line: 7,
                  blocking: false,
                  text: "An empty basket is still charged shipping, as before.",
                }
  - wait: { card: shipping, column: Awaiting approval }
  - settle: {}
  - move: { card: shipping, to: Approved }
  - wait: { card: shipping, column: Done }
