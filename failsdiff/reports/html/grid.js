// The grid of causes by job, and the filters above it.

const ROWS_A_PAGE = 100;
const OTHERWISE = { y: ["·", "ran with another outcome"], n: ["–", "not run"], "?": ["?", "no result is named"] };
const [grid, search, jobChoice, axisChoice, blocking, sections, moreRows, shown] = [
  "grid", "search", "job", "axis", "blocking", "sections", "more", "shown",
].map((id) => document.getElementById(id));
const body = grid.tBodies[0];
const opened = new Set();
let columns = []; // the jobs in the order shown
let matches = []; // each row that passes the filters, with those of its tests that do
let drawn = 0;

function groupsBy(axis) {
  const { compare } = new Intl.Collator("en", { numeric: true }); // py39 before py310
  const sorted = [...jobs.keys()].sort((one, two) => compare(jobs[one].name, jobs[two].name));
  const groups = Map.groupBy(sorted, (job) => jobs[job].axes[axis] ?? "other");
  return [...groups].sort(([one], [two]) => compare(one, two));
}

/** The axes that tell jobs apart, first the one that best separates the jobs of the most important cause. */
function tellingAxes() {
  const struck = new Set(rows[0].tests.flatMap((test) => test.jobs));
  const strays = (axis) =>
    groupsBy(axis).reduce((sum, [, group]) => {
      const inside = group.filter((job) => struck.has(job)).length;
      return sum + Math.min(inside, group.length - inside);
    }, 0);
  const axes = [...new Set(jobs.flatMap((job) => Object.keys(job.axes)))].filter((axis) => groupsBy(axis).length > 1);
  return axes.sort((one, two) => strays(one) - strays(two) || (two === "os") - (one === "os"));
}

function drawHead() {
  const groups = groupsBy(axisChoice.value);
  columns = groups.flatMap(([, group]) => group.map((job, index) => ({ job, edge: index ? "" : ".edge" })));
  const bands = groups.map(([name, group]) =>
    element("th.band.edge", { colspan: group.length, scope: "colgroup", title: name }, element("div", {}, name)),
  );
  const names = columns.map(({ job, edge }) => {
    const { name, troubled } = jobs[job];
    const label = element("div", {}, troubled && "⚠ ", name.replace(/-latest\b/, ""));
    return element(`th.job${edge}`, { scope: "col", title: name }, label);
  });
  const signs = [["2", "tests in that job"], ...Object.values(OTHERWISE), ["⚠", "incomplete job"]];
  const legend = signs.map(([sign, meaning]) => element("span", {}, element("b", {}, sign), ` ${meaning}`));
  grid.tHead.replaceChildren(
    ...(groups.length > 1 ? [element("tr", {}, element("td"), bands)] : []),
    element("tr", {}, element("td.corner", {}, element("p.legend.dim", {}, legend)), names),
  );
}

const lowered = texts.map((text) => text.toLowerCase());

function mentions(test, word) {
  const holds = ([, , ...failures]) => failures.some(([message]) => lowered[message].includes(word));
  return test.id.toLowerCase().includes(word) || test.variants.some(({ base, head }) => holds(base) || holds(head));
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = new Set([...sections.querySelectorAll(":checked")].map((box) => box.value));
  matches = rows.flatMap((row) => {
    if (!wanted.has(row.section) || (blocking.checked && !row.blocks)) return [];
    row.text ??= [row.cause, row.summary, row.where, ...row.facts.map(([, text]) => text)].join("\n").toLowerCase();
    const sought = words.filter((word) => !row.text.includes(word));
    const tests = row.tests.filter(
      (test) => (!jobChoice.value || test.jobs.includes(+jobChoice.value)) && sought.every((w) => mentions(test, w)),
    );
    return tests.length ? [{ row, tests }] : [];
  });
  const total = matches.reduce((sum, { tests }) => sum + tests.length, 0);
  shown.textContent = total ? `${count(total, "finding")} in ${count(matches.length, "row")}` : "Nothing matches";
  body.replaceChildren();
  drawn = 0;
  drawRows();
}

function drawRows() {
  const page = matches.slice(drawn, (drawn += ROWS_A_PAGE)).map(drawRow);
  moreRows.hidden = drawn >= matches.length;
  moreRows.textContent = `Show more (${count(matches.length - drawn, "row")} left)`;
  return page[0];
}

function drawRow({ row, tests }) {
  const struck = jobs.map(() => 0);
  for (const test of tests) for (const job of test.jobs) struck[job]++;
  const cells = columns.map(({ job, edge }) => {
    const [sign, meaning] = struck[job] ? [struck[job], count(struck[job], "test")] : OTHERWISE[row.ran[job]];
    const content = element(struck[job] ? "b" : "span", {}, String(sign));
    return element(`td.cell${edge}`, { title: `${jobs[job].name}: ${meaning}` }, content);
  });
  const where = jobs.length > 1 && (row.where || Object.fromEntries(row.facts).overall);
  const notes = [row.blocks && "blocks", row.excused && "excused", count(tests.length, "test"), where];
  const button = element(
    "button.cause",
    {},
    element(row.blocks ? "span.badge.solid" : "span.badge", {}, row.section),
    element("code", {}, row.summary || tests[0].id + (tests.length > 1 ? " and others" : "")),
    element("span.dim", {}, notes.filter(Boolean).join(" · ")),
  );
  const tone = `${row.tone}${row.blocks ? ".blocks" : ""}`;
  const line = element(`tr.row.${tone}`, {}, element("th", { scope: "row" }, button), cells);
  let detail;
  function show() {
    button.setAttribute("aria-expanded", opened.has(row));
    if (!opened.has(row)) return detail?.remove();
    detail ??= element(`tr.${tone}`, {}, element("td", { colspan: columns.length + 1 }, causeDetail(row, tests)));
    line.after(detail);
  }
  line.onclick = () => {
    if (!opened.delete(row)) opened.add(row);
    show();
  };
  body.append(line);
  show();
  return button;
}

jobs.forEach(({ name }, job) => jobChoice.add(new Option(name, job)));
for (const axis of tellingAxes()) axisChoice.add(new Option(`Group by ${axis}`, axis));
jobChoice.hidden = jobs.length < 2;
axisChoice.hidden = axisChoice.length < 2;
if (rows.length === 1) opened.add(rows[0]);
document.getElementById("filters").oninput = (event) => {
  if (event.target === axisChoice) drawHead();
  filter();
};
moreRows.onclick = () => drawRows().focus();
arrows(grid, ".cause");
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.select();
  search.focus();
};
drawHead();
filter();
document.getElementById("findings").hidden = false;
