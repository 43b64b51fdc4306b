// The bar that leads from screen to screen, and the keys.

/** @typedef {{title: () => string, open: () => View}} Place */

/** @type {?View} */
let view = null;
/** @type {Place[]} */
let places = [];
const placeList = element("select", "");
const previousButton = button(say("previous"), () => goTo(progress.place - 1), "‹");
const nextButton = button(say("next"), () => goTo(progress.place + 1), "›");
const bar = element("nav", "", previousButton, placeList, nextButton);

/**
 * @param {View} next
 * @returns {void}
 */
function showView(next) {
  view?.leave?.();
  view?.root.remove();
  view = next;
  document.body.append(next.root);
  window.scrollTo(0, 0);
}

/** @returns {void} */
function listPlaces() {
  placeList.replaceChildren(...places.map((place, index) => new Option(`${index + 1}/${places.length}  ${place.title()}`)));
  placeList.selectedIndex = progress.place;
  previousButton.setAttribute("aria-disabled", String(progress.place === 0));
  nextButton.setAttribute("aria-disabled", String(progress.place === places.length - 1));
}

/**
 * @param {number} place
 * @returns {void}
 */
function goTo(place) {
  if (place < 0 || place >= places.length) {
    return;
  }
  progress.place = place;
  saveProgress();
  listPlaces();
  const opened = places[place].open();
  showView(opened);
  // A screen reader begins at the new heading, and the arrow keys go to the maze and not to the list.
  const heading = opened.root.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** @returns {void} */
function askForName() {
  places = [];
  bar.hidden = true;
  showView(nameView(begin));
}

/** @returns {void} */
function begin() {
  if (page.each && !progress.student) {
    askForName();
    return;
  }
  const tasks = page.each ? tasksOf(page.tasks ?? [], progress.student, page.each) : (page.tasks ?? []);
  places = [
    ...(page.slides ?? []).map((slide) => ({ title: () => slide.title, open: () => new SlideView(slide) })),
    ...tasks.map((task) => ({
      title: () => (progress.solved[progressKey(task)] ? "✓ " : "") + task.title,
      open: () => taskView(task, listPlaces),
    })),
  ];
  if (page.each) {
    places.push({ title: () => say("handIn"), open: () => handInView(tasks, askForName) });
  }
  bar.hidden = false;
  goTo(Math.min(progress.place, places.length - 1));
}

document.addEventListener("keydown", (event) => {
  const isForControl = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (isForControl || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  /** @type {Record<string, number>} */
  const turns = page.slides ? { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 } : {};
  if (view?.press?.(event.key)) {
    event.preventDefault();
  } else if (event.key in turns) {
    event.preventDefault();
    goTo(progress.place + turns[event.key]);
  }
});
placeList.setAttribute("aria-label", say("goTo"));
placeList.addEventListener("change", () => goTo(placeList.selectedIndex));
document.title = page.title || document.title;
document.body.append(bar);
begin();
