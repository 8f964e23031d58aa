// What an opened cause shows: its facts and tests, and one test's failures in base and in head.

const TESTS_A_PAGE = 100;
const MOST_TICKS = 8;
const WORD = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\p{L}\p{N}_]+|\s+|[^]/giu;

function causeDetail(row, tests) {
  const chosen = element("div.chosen");
  const list = element("div.tests", { role: "group", "aria-label": "Tests" });
  const more = element("button", { onclick: () => extend().focus() }, "Show more tests");
  function choose(button, test) {
    for (const other of list.querySelectorAll(".test")) {
      other.setAttribute("aria-pressed", other === button);
      other.tabIndex = other === button ? 0 : -1;
    }
    chosen.replaceChildren(...testDetail(test));
  }
  function extend() {
    more.remove();
    const buttons = tests.slice(list.children.length, list.children.length + TESTS_A_PAGE).map((test) => {
      const where = !row.where && element("span.dim", {}, texts[test.where]);
      const button = element("button.test", { tabindex: -1 }, element("code", {}, test.id), where);
      button.onclick = () => choose(button, test);
      return button;
    });
    list.append(...buttons);
    if (list.children.length < tests.length) list.append(more);
    return buttons[0];
  }
  choose(extend(), tests[0]);
  arrows(list, ".test", (button) => button.click());
  const facts = [...row.facts, ["tests", list]].flatMap(([label, value]) => [
    element("dt", {}, label),
    element("dd", {}, value),
  ]);
  return element("div.detail", {}, element("dl.facts", {}, facts), chosen, row.waiver && waiver(texts[row.waiver]));
}

function waiver(text) {
  const title = element("summary", {}, `To waive this, add to ${config} with a reason`);
  const block = element("pre.waiver", {}, text);
  const copy = element("button", {}, "Copy");
  copy.onclick = async () => {
    getSelection().selectAllChildren(block);
    try {
      await navigator.clipboard.writeText(text + "\n");
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected"; // a page served over plain HTTP has no clipboard
    }
  };
  return element("details", {}, title, block, copy);
}

function testDetail(test) {
  const untold = test.jobs.length - test.variants.reduce((sum, variant) => sum + variant.jobs.length, 0);
  const rest = element("p.dim", {}, `It fails otherwise in ${count(untold, "more job")}: see failsdiff explain.`);
  return [...test.variants.map(variantDetail), ...(untold ? [rest] : [])];
}

function variantDetail({ jobs: [lead, ...alike], base, head, rule, errors = [] }) {
  const others = alike.map((job) => jobs[job].name).join("\n");
  const caption = element(
    "p.dim",
    {},
    "In ",
    element("b", {}, jobs[lead].name),
    others && element("span", { title: others }, `, and alike in ${count(alike.length, "other job")}`),
    rule && `: ${texts[rule]}`,
  );
  const sides = element("div.sides", {}, side("Base", base, head, "del"), side("Head", head, base, "ins"));
  return element("div.variant", {}, caption, errors.length && errorChart(errors), sides);
}

function side(name, [status, total, ...failures], [, , ...others], mark) {
  const shown = failures.flatMap(([message, body], index) => [
    element("pre", {}, others[index] ? marked(texts[message], texts[others[index][0]], mark) : texts[message]),
    body && element("details", {}, element("summary.dim", {}, "Output"), element("pre", {}, texts[body])),
  ]);
  const amount = total > 1 ? `, ${failures.length} of ${count(total, "failure")} shown` : "";
  const outcome = element("span.dim", {}, (status === "absent" ? "no result" : status) + amount);
  return element("div.side", {}, element("h3", {}, `${name} `, outcome), shown);
}

/** The text, with the words that are no part of its longest common sequence with the other inside `mark`. */
function marked(text, other, mark) {
  const [ours, theirs] = [text, other].map((each) => each.match(WORD) ?? []);
  const common = Array.from({ length: ours.length + 1 }, () => new Uint16Array(theirs.length + 1));
  for (let i = ours.length - 1; i >= 0; i--) {
    for (let j = theirs.length - 1; j >= 0; j--) {
      common[i][j] = ours[i] === theirs[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const same = [];
  for (let j = 0; same.length < ours.length; ) {
    const i = same.length;
    if (ours[i] === theirs[j]) same.push(Boolean(++j));
    else if (j < theirs.length && common[i][j + 1] > common[i + 1][j]) j++;
    else same.push(false);
  }
  const runs = [];
  ours.forEach((word, i) => {
    // A blank is marked only between two changed words, so that they read as one change.
    const differs = word.trim() ? !same[i] : same[i - 1] === false && same[i + 1] === false && !word.includes("\n");
    if (runs.at(-1)?.differs === differs) runs.at(-1).text += word;
    else runs.push({ differs, text: word });
  });
  return runs.map((run) => (run.differs ? element(mark, {}, run.text) : run.text));
}

/** Error sizes and their tolerances on one log scale. Zero stands at its left end; NaN and infinity at its right. */
function errorChart(errors) {
  const values = errors.flatMap(({ base, head, allowed }) => [base, head, allowed]);
  const powers = values.map((value) => Math.log10(Number(value))).filter(Number.isFinite);
  const low = powers.length ? Math.floor(Math.min(...powers)) - 1 : -1;
  const high = powers.length ? Math.ceil(Math.max(...powers)) + 1 : 1;
  const along = (power) => (Number.isNaN(power) ? 100 : 100 * Math.min(Math.max((power - low) / (high - low), 0), 1));
  const at = (value) => along(Math.log10(Number(value)));
  const put = (name, left, text, width) => element(name, { style: { left: `${left}%`, width: `${width}%` } }, text);
  const lines = errors.flatMap(({ label, base, head, tolerance, allowed }) => [
    element("span", {}, label),
    element(
      "div.track",
      { "aria-hidden": true },
      allowed && put("span.allowed", 0, "", at(allowed)),
      base && head && put("span.move", Math.min(at(base), at(head)), "", Math.abs(at(head) - at(base))),
      base && put("span.point.base", at(base)),
      head && put("span.point.head", at(head)),
    ),
    element(
      "span.values",
      {},
      [["base", base], ["head", head], ["allowed", allowed]]
        .filter(([, value]) => value)
        .map(([key, value]) => element("span", {}, element(`i.${key}`), `${key === "allowed" ? tolerance : key} ${value}`)),
    ),
  ]);
  const ticks = [];
  for (let power = low; power <= high; power += Math.ceil((high - low + 1) / MOST_TICKS)) {
    ticks.push(put("span", along(power), power ? `1e${power}` : "1"));
  }
  const axis = element("div.axis.dim", { "aria-hidden": true }, ticks);
  return element("figure.errors", { "aria-label": "Error sizes on a log scale" }, lines, element("span"), axis);
}
