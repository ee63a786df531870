// @ts-check
// The shapes of what the relay sends: see frame.py, own_frame.py and game/net/protocol.py.
// A field at its default is left out, and so is optional here.

export const PROTOCOL_VERSION = 1;
export const PICTURE_VERSION = 1;

/**
 * @typedef {object} Facts What the relay writes into the page.
 * @property {"front" | "room" | "lost"} place
 * @property {boolean} opens_rooms
 * @property {boolean} takes_reports
 * @property {string} about
 * @property {string} no_cash
 * @property {{heading: string, text: string}[]} guide
 * @property {number} max_chat
 */

/**
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{text: string, tone?: string}} Badge
 * @typedef {{left: number, length: number}} Clock
 * @typedef {{label: string, figure: string, detail: string}} Highlight
 * @typedef {{net: Badge, chips: number[], poured?: number}} Payout
 */

/**
 * @typedef {object} Hand
 * @property {(string | null)[]} cards
 * @property {Badge} [total]
 * @property {Badge} [aside]
 * @property {string} [reason]
 * @property {string} [spoken]
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} portrait
 * @property {number} [member]
 * @property {boolean} [ai]
 * @property {boolean} [away]
 * @property {boolean} [active]
 * @property {boolean} [ready]
 * @property {boolean} [host]
 * @property {boolean} [asked]
 * @property {boolean} [you] Added by the page, since a picture is the same for every viewer.
 * @property {string} [note]
 * @property {string} [score]
 * @property {string} [titles]
 * @property {string} [bet]
 * @property {number[]} [bet_chips]
 * @property {Hand[]} [hands]
 * @property {Payout} [payout]
 */

/**
 * @typedef {object} Table
 * @property {number} round
 * @property {number | null} rounds
 * @property {Hand} dealer
 * @property {number} shoe
 * @property {number} discards
 * @property {string} [phase]
 * @property {number} [full_shoe]
 * @property {string} [past]
 * @property {string[]} [lettering]
 */

/**
 * @typedef {object} Standing
 * @property {number} seat
 * @property {number | null} rank
 * @property {string} [note]
 * @property {Badge} [change]
 * @property {string} [gap]
 * @property {string} [place]
 */

/**
 * @typedef {object} Results
 * @property {number[]} winners
 * @property {number[][]} stacks
 * @property {string} [record]
 * @property {Highlight[][]} [highlights]
 */

/**
 * @typedef {object} Line
 * @property {number} id
 * @property {"chat" | "banter" | "commentary"} kind
 * @property {string} name
 * @property {string} portrait
 * @property {string} text
 * @property {string} [label]
 * @property {number} [member]
 */

/**
 * @typedef {object} Picture
 * @property {"Picture"} type
 * @property {number} version
 * @property {number} beat
 * @property {string} status
 * @property {string} detail
 * @property {string} seating
 * @property {number} free_seats
 * @property {number} watching
 * @property {Seat[]} seats
 * @property {Line[]} chat
 * @property {Clock} [clock]
 * @property {Table} [table]
 * @property {Standing[]} [standings]
 * @property {Results} [results]
 * @property {number} game
 * @property {string} [terms]
 * @property {string[]} [sounds]
 * @property {number} [suspense]
 */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {Command} [command]
 * @property {string} [why_not]
 * @property {string} [warning]
 * @property {string} [key]
 * @property {string} [detail]
 * @property {boolean} [is_chosen]
 */

/**
 * @typedef {{start: number, why_not?: string, confirm?: string, why_not_confirm?: string}} BetRange
 */

/**
 * @typedef {object} Betting
 * @property {number} round
 * @property {number} bet
 * @property {number[]} pile
 * @property {number[]} chips
 * @property {BetRange[]} ranges
 * @property {number[]} repeat
 * @property {number[]} most
 * @property {Record<string, string>} reasons
 * @property {boolean} [is_ready]
 */

/**
 * @typedef {object} Seating
 * @property {Control} start
 * @property {Control} draw_name
 * @property {Control} leave
 * @property {Control[]} avatars
 * @property {Control[]} [levels]
 * @property {Control[]} [bots]
 * @property {Control[]} [removals]
 * @property {Control[]} [lengths]
 * @property {Control[]} [clocks]
 */

/**
 * @typedef {object} Own
 * @property {"Own"} type
 * @property {number} member
 * @property {number} heard
 * @property {string} name
 * @property {string} headline
 * @property {string} detail
 * @property {string} [spoken]
 * @property {string} [balance]
 * @property {number} [prompt]
 * @property {string} [total]
 * @property {Betting} [betting]
 * @property {Control[]} [actions]
 * @property {{round: number, words: Badge, sound: string}} [result]
 * @property {Control} [skip]
 * @property {Seating} [seating]
 * @property {Control} [rematch]
 * @property {string} [question]
 */

/**
 * @typedef {object} Greeting
 * @property {"Greeting"} type
 * @property {string} relay
 * @property {"device" | "email"} sign_in
 * @property {string | null} [public_url]
 * @property {string | null} [no_seat]
 */

/**
 * @typedef {{type: "Rejected", cause: string, reason: string}} Rejected
 * @typedef {{type: "Refusal", reason: string, is_stale?: boolean}} Refusal
 * @typedef {Greeting | Picture | Own | Rejected | Refusal
 *   | {type: "SignedIn", token: string}
 *   | {type: "CodeSent", ticket: string}
 *   | {type: "Reported", line: number}
 *   | {type: "Talk", lines: Line[]}
 *   | {type: "MissedPicture", picture: Picture, member: number}
 *   | {type: "Pong"}} Frame
 */
