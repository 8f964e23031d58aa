import { assert, describe, expect, test } from "vitest";

const head = process.env.SIDE === "head";
const grows = Number(process.env.GROWS);
const jitters = Number(process.env.JITTERS);

describe("shop", () => {
  test("passes", () => expect(4).toBe(4));
  test("breaks", () => expect(head).toBe(false));
  test("fixed", () => expect(head).toBe(true));
  test("same", () => expect({ total: 5 }).toEqual({ total: 4 }));
  test("skipped", (context) => context.skip(head, "needs a printer"));
  test("toBeCloseTo grows", () => expect(grows).toBeCloseTo(4));
  test("toBeCloseTo jitters", () => expect(jitters).toBeCloseTo(4));
  test("closeTo grows", () => assert.closeTo(grows, 4, 0.001));
  test("closeTo jitters", () => assert.closeTo(jitters, 4, 0.001));
});
