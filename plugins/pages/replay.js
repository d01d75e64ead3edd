const byId = (id) => document.getElementById(id);
const story = [...byId("story").children];
const slider = byId("step");

function show(step) {
  step = Math.max(0, Math.min(step, story.length - 1));
  slider.value = step;
  byId("told").textContent = story[step].textContent;
  byId("counts").textContent = story[step].dataset.counts;
  for (const [at, item] of story.entries()) item.classList.toggle("current", at === step);
  const cards = [...document.querySelectorAll(".film .card")];
  const shown = cards.filter((card) => card.dataset.since <= step && !(card.dataset.until <= step));
  const newest = Math.max(...shown.map((card) => card.dataset.since));
  for (const card of cards) {
    card.classList.toggle("gone", !shown.includes(card));
    card.classList.toggle("new", Number(card.dataset.since) === newest);
  }
  // Keep the newest cards in sight without moving the page under the buttons.
  const fresh = shown.filter((card) => card.classList.contains("new"));
  const middle = fresh[Math.floor(fresh.length / 2)];
  const stage = document.querySelector(".stage");
  stage.scrollTo(middle.offsetLeft - stage.clientWidth / 2 + 44, middle.offsetTop - stage.clientHeight / 2 + 44);
}

const move = (by) => show(Number(slider.value) + by);
slider.addEventListener("input", () => move(0));
byId("back").addEventListener("click", () => move(-1));
byId("next").addEventListener("click", () => move(1));
for (const [at, item] of story.entries()) item.addEventListener("click", () => show(at));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider) move(by);
});
document.querySelector(".controls").style.display = "flex";
show(0);
