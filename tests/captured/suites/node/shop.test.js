const assert = require("node:assert/strict");
const { describe, test } = require("node:test");

const head = process.env.SIDE === "head";

function near(variable) {
  const error = Math.abs(process.env[variable] - 4);
  assert.ok(error < 0.001, `difference ${error} exceeds 0.001`);
}

describe("shop", () => {
  test("passes", () => assert.equal(4, 4));
  test("breaks", () => assert.equal(head, false));
  test("fixed", () => assert.equal(head, true));
  test("same", () => assert.deepEqual({ total: 5 }, { total: 4 }));
  test("skipped", { skip: head && "needs a printer" }, () => {});
  test("prose grows", () => near("GROWS"));
  test("prose jitters", () => near("JITTERS"));
});
