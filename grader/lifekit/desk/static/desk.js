// The keys and clicks. The server renders every screen; see loading.js for how one is shown.
import { chooseLine, goToFinding, moveCursor, placeOf, restoreCursor } from "./cursor.js";
import { afterThisSave, isBusy, onShown, submit, tell, visit } from "./loading.js";
import "./questions.js";

const $ = (selector) => document.querySelector(selector);
const ALIASES = { ArrowRight: "n", ArrowLeft: "p", ArrowDown: "j", ArrowUp: "k" };
const MOVES = { j: () => moveCursor(1), k: () => moveCursor(-1), f: goToFinding };

const controlFor = (key) => $(`[data-key="${CSS.escape(key)}"]`);

function press(key) {
  const control = controlFor(key);
  if (control?.matches("input")) control.focus();
  else control?.click();
}

function compose({ target, points }) {
  const fields = $("#compose").elements;
  fields.target.value = target;
  fields.points.value = points;
  (target ? fields.points : fields.why).focus();
  if (target) fields.points.select();
}

function keyInField(event) {
  const { key, target } = event;
  if (key === "Escape") target.blur();
  if (key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (target.name === "code" && !event.ctrlKey && !event.metaKey) return;
  const save = target.form.querySelector("[data-enter]");
  if (!save || target.name === "student") return;
  event.preventDefault();
  // After the points comes the reason, unless the criterion needs none.
  const { why, target: kind } = target.form.elements;
  const needsReason = !kind?.selectedOptions[0].hasAttribute("data-by-hand");
  if (target.name === "points" && !why.value && needsReason) why.focus();
  else save.click();
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") tell("");
  if (event.target.matches("input, textarea, select")) return keyInField(event);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const scrollsItself = event.target.closest("pre, #findings") || !$("#code");
  const key = (!scrollsItself && ALIASES[event.key]) || event.key;
  const isMove = MOVES[key] && $("#code, #editor");
  if (!isMove && !controlFor(key)) return;
  event.preventDefault();
  if (isMove) MOVES[key]();
  else if (event.repeat) return; // A key that is held down must not accept a whole class.
  else if (isBusy()) afterThisSave(() => press(key));
  else press(key);
});

addEventListener("click", (event) => {
  const hit = (selector) => event.target.closest(selector);
  const link = hit("a[href]:not([target])");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    visit(link.href);
  } else if (hit(".line")) chooseLine(hit(".line"));
  else if (hit("#whole")) chooseLine(null);
  else if (hit(".where")) goToFinding(hit(".where"));
  else if (hit("[data-target]")) compose(hit("[data-target]").dataset);
});

addEventListener("change", ({ target }) => {
  if (target.form?.id === "filter") target.form.requestSubmit();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const fields = new URLSearchParams(new FormData(form, event.submitter));
  if (form.method === "get") return visit(`${form.action}?${fields}`);
  if (form.matches(".at-cursor")) for (const pair of placeOf()) fields.set(...pair);
  if (fields.has("saved") && $("[name=only]:checked")) fields.set("only", "on");
  submit(form, fields, event.submitter?.dataset.busy);
});

onShown(restoreCursor);
