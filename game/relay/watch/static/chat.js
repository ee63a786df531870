// The table's talk, with this viewer's controls: mute, hide and report.

import { byId, icon, make, portrait, quoted, refill, setText } from "./dom.js";
import { Filters } from "./filters.js";

const NEAR_THE_END_PX = 40;

export class Chat {
  #log = byId("lines");
  #filters = new Filters();
  #rows = new Map();
  #unanswered = new Set();
  #isAtEnd = true;
  #sendReport;

  /** `sendReport(lineId)` returns whether the report could be sent. */
  constructor(sendReport) {
    this.#sendReport = sendReport;
    for (const box of document.querySelectorAll("[data-hides]")) {
      box.checked = this.#filters.hiddenKinds.has(box.dataset.hides);
      box.addEventListener("change", () => {
        this.#filters.hide(box.dataset.hides, box.checked);
        this.#filter();
      });
    }
    this.#log.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#log;
      this.#isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
    });
    new ResizeObserver(() => this.#follow()).observe(this.#log);
    this.#filter();
  }

  /** Lines already shown are left in place, so that focus and selection survive. */
  show({ chat, watching }) {
    setText(byId("watching"), `${watching} watching`);
    const current = new Set(chat.map((line) => line.id));
    for (const [id, { element }] of this.#rows) {
      if (current.has(id)) continue;
      element.remove();
      this.#rows.delete(id);
    }
    const fresh = chat.filter((line) => !this.#rows.has(line.id));
    for (const line of fresh) {
      this.#rows.set(line.id, { line, element: this.#log.appendChild(this.#makeLine(line)) });
    }
    if (fresh.length) this.#filter();
  }

  confirmReport(id) {
    this.#unanswered.delete(id);
    const button = this.#rows.get(id)?.element.querySelector(".report");
    if (button) {
      button.replaceChildren(icon("flag"), "Reported");
      button.removeAttribute("aria-label");
      button.setAttribute("aria-disabled", true);
    }
    this.#notify("Reported to the relay’s operator.");
  }

  failReports(reason) {
    if (this.#unanswered.size) this.#notify(reason);
    this.#unanswered.clear();
  }

  #makeLine(line) {
    const mute = control("mute", "Mute", `Mute ${line.name}`, () => this.#mute(line.name, true));
    const report = control("flag", "Report", `Report this message from ${line.name}`, () => {
      if (!report.hasAttribute("aria-disabled")) this.#report(line.id);
    });
    report.classList.add("report");
    return make(
      "div",
      `line ${line.kind}`,
      portrait(line.portrait),
      make("span", "who", quoted(line.name, "name"), line.label && make("span", "tag", line.label)),
      quoted(line.text, "said"),
      make("span", "controls", mute, line.kind === "chat" && report),
    );
  }

  #report(id) {
    if (this.#unanswered.has(id)) return;
    if (this.#sendReport(id)) this.#unanswered.add(id);
    else this.#notify("There is no connection. Report the message once it is back.");
  }

  #mute(name, isMuted) {
    this.#filters.mute(name, isMuted);
    this.#filter();
    // The button that was pressed has just gone.
    (isMuted ? byId("muted").lastElementChild : this.#log).focus({ preventScroll: true });
    this.#notify(isMuted ? "Muted, for you only." : "Unmuted.");
  }

  #filter() {
    for (const { line, element } of this.#rows.values()) element.hidden = !this.#filters.allows(line);
    refill(byId("muted"), [...this.#filters.muted], (names) =>
      names.map((name) => {
        const label = make("span", "", "Unmute ", quoted(name));
        return control("speaker", label, `Unmute ${name}`, () => this.#mute(name, false));
      }),
    );
    this.#follow();
  }

  /** Keeps the latest line in sight, unless the viewer has scrolled back to read. */
  #follow() {
    if (this.#isAtEnd) this.#log.scrollTop = this.#log.scrollHeight;
  }

  #notify(text) {
    setText(byId("chat-notice"), text);
  }
}

function control(iconName, label, description, onPress) {
  const button = make("button", "control", icon(iconName), label);
  button.type = "button";
  button.setAttribute("aria-label", description);
  button.addEventListener("click", onPress);
  return button;
}
