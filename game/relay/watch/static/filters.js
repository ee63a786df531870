// What this viewer has muted and hidden. It stays in the tab: the relay is never told.

export class Filters {
  #key = `filters ${location.pathname}`;
  /** By name, so that leaving a seat and taking another does not undo a mute. */
  muted = new Set();
  hiddenKinds = new Set();

  constructor() {
    try {
      const { muted, hiddenKinds } = JSON.parse(sessionStorage.getItem(this.#key)) ?? {};
      [this.muted, this.hiddenKinds] = [new Set(muted), new Set(hiddenKinds)];
    } catch {
      // Storage may be forbidden; the choices then last until the page is reloaded.
    }
  }

  allows(line) {
    return !this.muted.has(line.name) && !this.hiddenKinds.has(line.kind);
  }

  mute(name, isMuted) {
    this.#set(this.muted, name, isMuted);
  }

  hide(kind, isHidden) {
    this.#set(this.hiddenKinds, kind, isHidden);
  }

  #set(choices, choice, isChosen) {
    if (isChosen) choices.add(choice);
    else choices.delete(choice);
    const kept = { muted: [...this.muted], hiddenKinds: [...this.hiddenKinds] };
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(kept));
    } catch {
      // As above.
    }
  }
}
