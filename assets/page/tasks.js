// The screens of puzzles, exercises and homework.

/**
 * @param {Task} task
 * @returns {string} Where this student's progress on it is kept.
 */
function progressKey(task) {
  return `${page.tasks?.indexOf(task)} ${progress.student.toLowerCase()}`;
}

/**
 * @param {Task} task
 * @returns {number[]}
 */
function choicesOf(task) {
  return (progress.choices[progressKey(task)] ??= []);
}

/**
 * @param {Task} task
 * @param {() => void} solved
 * @returns {View}
 */
function taskView(task, solved) {
  const choices = choicesOf(task);
  /** @type {(isSolved: boolean) => void} */
  const changed = (isSolved) => {
    if (isSolved) {
      progress.solved[progressKey(task)] = true;
      solved();
    }
    saveProgress();
  };
  const player = task.isWalk ? new Walk(task, choices, changed) : new Search(task, choices, changed);
  /** @type {(length: number) => void} */
  const rewind = (length) => {
    choices.length = Math.max(length, 0);
    player.update();
  };
  const undo = () => rewind(choices.length - 1);
  const tools = element("div", "row", button(say("undo"), undo), button(say("restart"), () => rewind(0)));
  if (task.answers) {
    tools.append(button(say("hint"), () => player.hint()));
  }
  tools.append(...zoomButtons((factor) => player.board.zoomBy(factor, player.here().at)));
  player.update();

  const about = [...task.rules, task.note].filter(Boolean).map((text) => element("p", "faint", text));
  const panel = element("div", "stack", player.message.root, player.controls, tools, ...about);
  const columns = element("div", "columns", element("div", "wide", player.board.root), panel);
  return {
    root: element("main", "", element("h1", "spoken", task.title), element("p", "", task.instructions), columns),
    press(key) {
      if (key === "Backspace") {
        undo();
        return true;
      }
      return player instanceof Walk && player.press(key);
    },
  };
}

/**
 * @param {() => void} begin
 * @returns {View}
 */
function nameView(begin) {
  const field = element("input", "");
  // A code has one byte for the length of the name, and a character takes up to three.
  Object.assign(field, { type: "text", required: true, maxLength: 80, value: progress.student });
  const label = element("label", "stack", say("yourName"), field);
  const form = element("form", "stack form", element("h1", "", page.title), element("p", "", say("aboutHomework")), label);
  form.append(element("button", "primary", say("start")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    progress.student = [...field.value.normalize("NFKC").trim().replace(/\s+/g, " ")].slice(0, 63).join("");
    progress.place = 0;
    begin();
  });
  return { root: element("main", "", form) };
}

/**
 * @param {Task[]} tasks
 * @param {() => void} changeName
 * @returns {View}
 */
function handInView(tasks, changeName) {
  const code = element("textarea", "", homeworkCode(progress.student, tasks.map((task) => ({ task, choices: choicesOf(task) }))));
  Object.assign(code, { readOnly: true, rows: 6 });
  code.setAttribute("aria-label", say("handIn"));
  const message = new Message();
  const untouched = tasks.filter((task) => choicesOf(task).length === 0).map((task) => task.title);
  if (untouched.length > 0) {
    message.show(say("notStarted", { ways: untouched.join(say("comma")) }), "wrong");
  }
  message.root.hidden = untouched.length === 0;
  const copy = button(say("copy"), async () => {
    code.select();
    message.root.hidden = false;
    try {
      await navigator.clipboard.writeText(code.value);
      message.show(say("copied"), "right");
    } catch {
      message.show(say("copyByHand"));
    }
  });
  copy.className = "primary";
  const about = element("p", "", say("yourCode", { name: progress.student }));
  const parts = [element("h1", "", say("handIn")), about, code, copy, message.root, button(say("changeName"), changeName)];
  return { root: element("main", "", element("div", "stack form", ...parts)) };
}
