const { expect } = require("chai");

const head = process.env.SIDE === "head";
const grows = Number(process.env.GROWS);
const jitters = Number(process.env.JITTERS);

describe("shop", () => {
  it("passes", () => expect(4).to.equal(4));
  it("breaks", () => expect(head).to.equal(false));
  it("fixed", () => expect(head).to.equal(true));
  it("same", () => expect({ total: 5 }).to.eql({ total: 4 }));
  (head ? it.skip : it)("skipped", () => {});
  it("closeTo grows", () => expect(grows).to.be.closeTo(4, 0.001));
  it("closeTo jitters", () => expect(jitters).to.be.closeTo(4, 0.001));
});
