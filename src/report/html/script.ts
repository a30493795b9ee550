/** Runs in the browser. It filters and shows markup that was escaped when the report was written, and builds none. */
export const SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [form, panel, matrix] = ["filters", "trial", "matrix"].map((id) => document.getElementById(id));
const rows = all(".scenario").map((section) => ({
  section,
  text: section.querySelector(".about").textContent.toLowerCase(),
  cells: all("[data-trial]", section),
  visible: [],
}));
let axes = "";
let current;

function filter() {
  const { text, status, verdict } = Object.fromEntries(new FormData(form));
  for (const row of rows) {
    const wanted = row.text.includes(text.trim().toLowerCase()) && (!status || row.section.dataset.status === status);
    const fits = ({ dataset }) => (!verdict || dataset.verdict === verdict) && (!axes || dataset.axes === axes);
    for (const cell of row.cells) cell.hidden = !wanted || !fits(cell);
    row.visible = row.cells.filter((cell) => !cell.hidden);
    row.section.hidden = !wanted || (row.visible.length === 0 && Boolean(verdict || axes));
    makeTabStop(row, row.visible[0]);
  }
  for (const button of all("button", matrix)) button.ariaPressed = button.dataset.axes === axes;
  const count = (key) => rows.flatMap((row) => row[key]).filter((cell) => cell.dataset.axes).length;
  document.getElementById("shown").textContent = "Showing " + count("visible") + " of " + count("cells") + " trials.";
}

// A row is one stop for Tab, however many trials it has.
function makeTabStop(row, cell) {
  if (row.stop) row.stop.tabIndex = -1;
  if (cell) cell.tabIndex = 0;
  row.stop = cell;
}

function show(id) {
  const source = document.getElementById("of-" + id);
  if (!source) return false;
  panel.innerHTML = source.textContent;
  panel.scrollTop = 0;
  current?.removeAttribute("aria-current");
  current = document.querySelector('[data-trial="' + id + '"]');
  current.ariaCurrent = true;
  return true;
}

for (const row of rows) {
  row.section.addEventListener("click", ({ target }) => {
    if (!show(target.dataset.trial)) return;
    history.replaceState(null, "", "#" + target.dataset.trial);
    makeTabStop(row, target);
    panel.focus();
  });
  row.section.addEventListener("keydown", (event) => {
    const at = row.visible.indexOf(event.target);
    const shown = rows.filter(({ visible }) => visible.length > 0);
    const beside = (step) => shown[shown.indexOf(row) + step]?.stop;
    const moves = {
      ArrowRight: row.visible[at + 1], ArrowLeft: row.visible[at - 1], Home: row.visible[0], End: row.visible.at(-1),
      ArrowDown: beside(1), ArrowUp: beside(-1),
    };
    const next = moves[event.key];
    if (at < 0 || !next || event.altKey) return;
    event.preventDefault();
    if (row.visible.includes(next)) makeTabStop(row, next);
    next.focus();
  });
}
panel.addEventListener("keydown", ({ key }) => key === "Escape" && current?.focus());
matrix.addEventListener("click", ({ target }) => {
  if (!target.dataset.axes) return;
  axes = axes === target.dataset.axes ? "" : target.dataset.axes;
  filter();
});
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => {
  axes = "";
  setTimeout(filter);
});
addEventListener("hashchange", () => show(location.hash.slice(1)));
filter();
show(location.hash.slice(1)) || show(panel.dataset.first);
`;
