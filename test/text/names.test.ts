import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isConventional } from "../../src/gates/subject.ts";
import { slugify } from "../../src/text/slug.ts";

test.each(["fix: handle x", "feat(api/v2)!: drop y", "docs: añade z"])("%j is a Conventional subject", (subject) => {
  expect(isConventional(subject)).toBe(true);
});

test.each(["Handle x", "fix:x", "fix: ", "fix(): x", "wip: x", "fix: x\n\nmore", "fix: x\n"])(
  "%j is not one",
  (subject) => {
    expect(isConventional(subject)).toBe(false);
  },
);

test.each([
  ["Don't greet at the Café (Straße)!", "dont-greet-at-the-cafe-strasse"],
  ["../@{x}.lock", "x-lock"],
  ["日本語 🎉", "card"],
  ["word ".repeat(20), "word-word-word-word-word-word-word-word"],
])("the title %j gives the slug %j", (title, slug) => {
  expect(slugify(title)).toBe(slug);
});

test("every title gives a short slug that git takes", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ minLength: 60 })), (title) => {
      expect(slugify(title)).toMatch(/^(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*$/);
    }),
    { seed: 1 },
  );
});
