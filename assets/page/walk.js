// Walking a maze by following the edges of its graph.

const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** A homework code has two bytes for the number of choices. */
const MOST_CHOICES = 65535;

class Walk {
  /**
   * @param {Task} task
   * @param {number[]} ways The moves so far, which this class changes in place.
   * @param {(isSolved: boolean) => void} changed
   */
  constructor(task, ways, changed) {
    this.task = task;
    this.choices = ways;
    this.changed = changed;
    this.board = new Board(task.picture, say("maze"));
    this.message = new Message();
    const arrows = [3, 0, 2, 1].map((way) => button(say(`way${way}`), () => this.go(way), "↑→↓←"[way]));
    this.controls = element("div", "row arrows", ...arrows);
    this.followPointer();
  }

  /** @returns {State[]} The states of the walk, from the start. */
  trail() {
    const trail = [this.task.states[0]];
    for (const way of this.choices) {
      trail.push(this.task.states[trail[trail.length - 1].moves[way].to ?? 0]);
    }
    return trail;
  }

  /** @returns {State} */
  here() {
    return this.trail()[this.choices.length];
  }

  /** @returns {boolean} */
  isFinished() {
    return this.here().moves.length === 0 || this.task.answers?.moves === this.choices.length;
  }

  /**
   * @param {number} way
   * @returns {boolean} Whether the move was made.
   */
  go(way) {
    if (this.isFinished() || this.choices.length === MOST_CHOICES) {
      return false;
    }
    const { why } = this.here().moves[way];
    if (why !== undefined) {
      this.message.show(page.texts[why], "wrong");
      return false;
    }
    this.choices.push(way);
    this.update();
    return true;
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  press(key) {
    const way = ARROW_KEYS.indexOf(key);
    if (way >= 0) {
      this.go(way);
      this.board.centreOn(this.here().at);
    }
    return way >= 0;
  }

  /** @returns {void} */
  hint() {
    const { hint } = this.here();
    if (hint !== undefined && !this.isFinished()) {
      this.message.show(page.texts[hint]);
    }
  }

  /**
   * @param {number[]} point
   * @returns {{way: number, cells: number}} The way from the walker's cell to `point`, and how far it is.
   */
  bearing([x, y]) {
    const [across, down] = [x - this.here().centre[0], y - this.here().centre[1]];
    const way = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
    return { way, cells: Math.max(Math.abs(across), Math.abs(down)) / this.task.cell };
  }

  /**
   * Goes straight towards a tap, for as long as that is allowed.
   * @param {number[]} point
   * @returns {void}
   */
  tap(point) {
    const { way, cells } = this.bearing(point);
    let moves = cells < 0.2 ? 0 : Math.max(1, Math.round(cells));
    while (moves > 0 && this.go(way)) {
      moves -= 1;
    }
    this.board.centreOn(this.here().at);
  }

  /**
   * Follows a drag. Going back along the trail takes moves back, unless a hand is traced, which must turn round.
   * @param {number[]} point
   * @returns {void}
   */
  drag(point) {
    for (let { way, cells } = this.bearing(point); cells > 0.65; { way, cells } = this.bearing(point)) {
      const isBack = this.choices[this.choices.length - 1] === (way + 2) % 4;
      if (isBack && this.task.takesBackByDrag) {
        this.choices.pop();
        this.update();
      } else if (!this.go(way)) {
        return;
      }
    }
  }

  /**
   * A drag that begins at the walker moves it. Any other drag scrolls.
   * @returns {void}
   */
  followPointer() {
    const { root } = this.board;
    /** @type {(event: {clientX: number, clientY: number}) => boolean} */
    const isOnWalker = (event) =>
      distance(this.board.pointOf(event), this.here().at) < Math.max(0.6 * this.task.cell, 24 / this.board.scale());
    /** @type {?{event: PointerEvent, isOnWalker: boolean, hasMoved: boolean}} */
    let press = null;
    root.addEventListener("touchstart", (event) => isOnWalker(event.touches[0]) && event.preventDefault(), { passive: false });
    this.board.svg.addEventListener("pointerdown", (event) => {
      press = { event, isOnWalker: isOnWalker(event), hasMoved: false };
      root.setPointerCapture(event.pointerId);
    });
    root.addEventListener("pointermove", (event) => {
      if (press) {
        press.hasMoved ||= distance([event.clientX, event.clientY], [press.event.clientX, press.event.clientY]) > 8;
      }
      if (press?.isOnWalker && press.hasMoved) {
        this.drag(this.board.pointOf(event));
      }
    });
    root.addEventListener("pointerup", (event) => {
      if (press && !press.hasMoved) {
        this.tap(this.board.pointOf(event));
      }
      press = null;
    });
    root.addEventListener("pointercancel", () => (press = null));
  }

  /** @returns {void} */
  update() {
    const { radius, answers } = this.task;
    const trail = this.trail();
    const here = this.here();
    const points = [...trail.slice(0, -1).map((state) => state.centre), here.at].join(" ");
    const line = svgElement("polyline", { points, class: "trail", "stroke-width": 0.9 * radius });
    this.board.marks.replaceChildren(line, ...(this.choices.length > 0 ? [disc(here.at, 0.9 * radius, "walker")] : []));

    const cost = this.choices.reduce((sum, way, index) => sum + (trail[index].moves[way].cost ?? 0), 0);
    const count = answers?.countsCosts ? say("cost", { count: cost }) : say("moves", { count: this.choices.length });
    const open = [0, 1, 2, 3].filter((way) => here.moves[way]?.to !== undefined).map((way) => say(`way${way}`));
    if (!this.isFinished()) {
      const ways = open.join(say("comma"));
      this.message.show(`${count} · ${say(ways ? "youMayGo" : "deadEnd", { state: here.name, ways })}`);
    } else if (!answers) {
      this.message.show(`${count} · ${say("arrived")}`);
    } else {
      const verdict = answers.best === null ? "finished" : cost === answers.best ? "perfect" : "beaten";
      this.message.show(`${count} · ${say(verdict, { best: answers.best ?? 0 })}`, "right");
    }
    this.changed(this.isFinished() && answers !== undefined);
  }
}
