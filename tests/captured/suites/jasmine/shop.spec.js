const { JUnitXmlReporter } = require("jasmine-reporters");

jasmine.getEnv().addReporter(new JUnitXmlReporter({ savePath: "out", filePrefix: "junit" }));

const head = process.env.SIDE === "head";
const grows = Number(process.env.GROWS);
const jitters = Number(process.env.JITTERS);

describe("shop", () => {
  it("passes", () => expect(4).toBe(4));
  it("breaks", () => expect(head).toBe(false));
  it("fixed", () => expect(head).toBe(true));
  it("same", () => expect({ total: 5 }).toEqual({ total: 4 }));
  it("skipped", () => (head ? pending("needs a printer") : expect(4).toBe(4)));
  it("toBeCloseTo grows", () => expect(grows).toBeCloseTo(4, 2));
  it("toBeCloseTo jitters", () => expect(jitters).toBeCloseTo(4, 2));
});
