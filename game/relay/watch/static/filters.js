// What this viewer has muted and hidden. It is kept for the room, and the relay is never told.

import { noteRoom, roomNotes } from "./memory.js";

// By name too, so that leaving a seat and taking another does not undo a mute.
const covers = (mute, { name, member }) => mute.name === name || mute.members.includes(member);

export class Filters {
  muted = [];
  hiddenKinds = new Set();

  /** Another tab may have changed them. */
  load() {
    const { muted = [], hiddenKinds } = roomNotes();
    [this.muted, this.hiddenKinds] = [muted, new Set(hiddenKinds)];
  }

  allows(line) {
    return !this.muted.some((mute) => covers(mute, line)) && !this.hiddenKinds.has(line.kind);
  }

  mute(speaker, isMuted) {
    this.muted = this.muted.filter((mute) => !covers(mute, speaker));
    if (isMuted) this.muted.push({ name: speaker.name, members: speaker.member === undefined ? [] : [speaker.member] });
    noteRoom({ muted: this.muted });
  }

  /** Keeps up with a muted player who has drawn another name or taken another seat. Returns whether any has. */
  follow(seats) {
    const before = JSON.stringify(this.muted);
    for (const mute of this.muted) {
      const seat = seats.find((each) => covers(mute, each));
      if (seat) Object.assign(mute, { name: seat.name, members: [...new Set([...mute.members, seat.member])] });
    }
    const hasChanged = JSON.stringify(this.muted) !== before;
    if (hasChanged) noteRoom({ muted: this.muted });
    return hasChanged;
  }

  hide(kind, isHidden) {
    if (isHidden) this.hiddenKinds.add(kind);
    else this.hiddenKinds.delete(kind);
    noteRoom({ hiddenKinds: [...this.hiddenKinds] });
  }
}
