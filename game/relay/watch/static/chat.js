// The table's talk, with this viewer's controls: mute, hide and report.

import { byId, icon, make, portrait, quoted, refill, setText } from "./dom.js";
import { Filters } from "./filters.js";
import { noteRoom, roomNotes } from "./memory.js";
import { markUnread } from "./panes.js";
import { facts } from "./place.js";
import { RovingFocus } from "./roving.js";
import { play } from "./sound.js";

const NEAR_THE_END_PX = 40;
// For each person, and for the script: nobody's lines can push out anybody else's.
const LINES_KEPT = 40;
const NOTICE_MS = 8000;

const voiceOf = (line) => (line.kind === "chat" ? line.member : "script");

export class Chat {
  #log = byId("lines");
  #filters = new Filters();
  #focus = new RovingFocus(this.#log);
  #rows = new Map();
  #unanswered = new Set();
  #isAtEnd = true;
  #wasInterrupted = false;
  #sendReport;
  #member;
  #noticeTimer = 0;

  /** `sendReport(lineId)` returns whether the report could be sent. */
  constructor(sendReport) {
    this.#sendReport = sendReport;
    for (const box of document.querySelectorAll("[data-hides]")) {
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
    addEventListener("storage", () => this.#recall());
    this.#recall();
  }

  /** `member` is the viewer's own, once known. */
  seat(member, isSeated) {
    byId("composer").hidden = !isSeated;
    byId("who-may-post").hidden = isSeated;
    if (member === this.#member) return;
    this.#member = member;
    this.#filter();
  }

  show({ chat, watching, seats }) {
    setText(byId("watching"), `${watching} watching`);
    if (this.#filters.follow(seats)) this.#filter();
    const isForMe = (line) => line.kind === "chat" && line.member !== this.#member && this.#filters.allows(line);
    if (!this.add(chat).some(isForMe)) return;
    markUnread(true);
    play("message");
  }

  interrupt() {
    this.#wasInterrupted = true;
  }

  /** Takes the room's whole talk. Meanwhile its operator may have erased lines, or restored a backup. */
  catchUp(lines) {
    const texts = new Map(lines.map(({ id, text }) => [id, text]));
    const gone = this.#wasInterrupted ? [...this.#rows.values()].filter(({ line }) => texts.get(line.id) !== line.text) : [];
    this.#wasInterrupted = false;
    this.#focus.through(() => gone.forEach(({ element }) => element.remove()));
    for (const { line } of gone) this.#rows.delete(line.id);
    if (!this.add(lines).length) this.#filter();
  }

  /** Returns those that are new. Lines already shown are left in place, so that focus and selection survive. */
  add(lines) {
    const fresh = lines.filter((line) => !this.#rows.has(line.id));
    if (!fresh.length) return fresh;
    this.#focus.through(() => {
      for (const line of fresh) {
        const later = [...this.#log.children].find((element) => element.dataset.id > line.id);
        this.#rows.set(line.id, { line, element: this.#log.insertBefore(this.#makeLine(line), later ?? null) });
        const ids = [...this.#rows].filter(([, row]) => voiceOf(row.line) === voiceOf(line)).map(([id]) => id);
        if (ids.length <= LINES_KEPT) continue;
        this.#rows.get(Math.min(...ids)).element.remove();
        this.#rows.delete(Math.min(...ids));
      }
    });
    this.#recall();
    return fresh;
  }

  confirmReport(id) {
    this.#unanswered.delete(id);
    noteRoom({ reported: [...new Set(roomNotes().reported).add(id)] });
    this.#markReported(id);
    this.#notify("Reported to the relay’s operator.");
  }

  /** Returns whether any report was waiting for an answer. */
  failReports(reason) {
    const wasWaiting = this.#unanswered.size > 0;
    if (wasWaiting) this.#notify(reason);
    this.#unanswered.clear();
    return wasWaiting;
  }

  clearNotice() {
    this.#notify("");
  }

  #recall() {
    this.#filters.load();
    for (const box of document.querySelectorAll("[data-hides]")) box.checked = this.#filters.hiddenKinds.has(box.dataset.hides);
    for (const id of roomNotes().reported ?? []) this.#markReported(id);
    this.#filter();
  }

  #markReported(id) {
    const button = this.#rows.get(id)?.element.querySelector(".report:not([aria-disabled])");
    if (button) {
      button.replaceChildren(icon("flag"), "Reported");
      button.removeAttribute("aria-label");
      button.setAttribute("aria-disabled", true);
    }
  }

  #makeLine(line) {
    const mute = control("mute", "Mute", `Mute ${line.name}`, () => this.#mute(line, true));
    const report = control("flag", "Report", `Report this message from ${line.name}`, () => {
      if (!report.hasAttribute("aria-disabled")) this.#report(line.id);
    });
    report.classList.add("report");
    mute.tabIndex = report.tabIndex = -1;
    const element = make(
      "div",
      `line ${line.kind}`,
      portrait(line.portrait),
      make("span", "who", quoted(line.name, "name"), line.label && make("span", "tag", line.label)),
      quoted(line.text, "said"),
      make("span", "controls", mute, line.kind === "chat" && facts.takes_reports && report),
    );
    element.dataset.id = line.id;
    element.tabIndex = -1;
    return element;
  }

  #report(id) {
    if (this.#unanswered.has(id)) return;
    if (this.#sendReport(id)) this.#unanswered.add(id);
    this.#notify(this.#unanswered.has(id) ? "Reporting…" : "There is no connection. Report the message once it is back.");
  }

  #mute(speaker, isMuted) {
    this.#filters.mute(speaker, isMuted);
    this.#filter();
    // The button that was pressed has just gone.
    (isMuted ? byId("muted").lastElementChild : this.#log.querySelector('[tabindex="0"]') ?? this.#log).focus({ preventScroll: true });
    this.#notify(isMuted ? "Muted, for you only." : "Unmuted.");
  }

  #filter() {
    this.#focus.through(() => {
      for (const { line, element } of this.#rows.values()) {
        element.hidden = !this.#filters.allows(line);
        for (const button of element.querySelectorAll("button")) button.hidden = line.kind === "chat" && line.member === this.#member;
      }
    });
    const shown = this.#log.querySelectorAll(".line:not([hidden])");
    const newest = this.#rows.get(Number(shown[shown.length - 1]?.dataset.id))?.line;
    setText(byId("no-lines"), newest ? "" : this.#rows.size ? "Some lines are hidden, as you chose." : "Nothing has been said yet.");
    refill(byId("latest-line"), newest ?? null, (line) => (line ? [quoted(line.name, "name"), line.label && make("span", "tag", line.label), quoted(line.text)] : []));
    refill(byId("muted"), this.#filters.muted.map(({ name }) => name), (names) =>
      names.map((name) => {
        const label = make("span", "", "Unmute ", quoted(name));
        return control("speaker", label, `Unmute ${name}`, () => this.#mute({ name }, false));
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
    clearTimeout(this.#noticeTimer);
    if (text) this.#noticeTimer = setTimeout(() => this.clearNotice(), NOTICE_MS);
  }
}

function control(iconName, label, description, onPress) {
  const button = make("button", "control", icon(iconName), label);
  button.type = "button";
  button.setAttribute("aria-label", description);
  button.addEventListener("click", onPress);
  return button;
}
