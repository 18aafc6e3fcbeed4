// What the relay sends, for the type checker. docs/developers/phone-protocol.md has the board and scenes.

type Level = "easy" | "normal" | "hard";
type Topic = "takeback" | "rematch";
type Phase = "waiting" | "playing" | "over";
/** Holes by their index in `BoardFrame.holes`, both ends included. */
type Path = number[];
type Point = { x: number; y: number };
type Outgoing = { type: string; [field: string]: unknown };

interface SeatView {
  kind: "empty" | "person" | "cpu";
  name: string;
  /** Only of the reader's own seats. */
  person?: string;
  face?: number;
  connected: boolean;
  level?: Level;
  rung?: number;
  headStart?: number;
  /** One person has both colours of this team. */
  both?: boolean;
  helped?: boolean;
  guest?: number;
  host: boolean;
  away: boolean;
  standIn: boolean;
  nudged?: boolean;
}

/** What the reader may do now. The page offers exactly this. */
interface May {
  move?: boolean;
  configure?: boolean;
  start?: boolean;
  fill?: boolean;
  takeback?: boolean;
  rematch?: boolean;
  answer?: boolean;
  withdraw?: boolean;
  redo?: boolean;
  playOn?: boolean;
  resume?: boolean;
  pass?: boolean;
  write?: boolean;
  hint?: boolean;
  headStart?: number[];
  seat?: number[];
  sit?: number[];
  both?: number[];
  stand?: number[];
  resign?: number[];
  standIn?: number[];
  remove?: number[];
  reseat?: { seat: number; guest: number }[];
}

interface TableFrame {
  type: "table";
  code: string;
  invite: string;
  rules: string;
  phase: Phase;
  you: number | null;
  yours: number[];
  youHost: boolean;
  guest: number;
  moves: string[];
  resigned: number[];
  seats: SeatView[];
  watchers: { guest: number; name: string }[];
  listed: boolean;
  quick: boolean;
  timer: number;
  timeLeft?: number;
  epoch: number;
  vote?: { topic: Topic; by: number; waitingFor: number[] };
  stopped?: boolean;
  /** Where the game first ended, if the others were then let finish. */
  playedOn?: { epoch: number; ply: number };
  /** The plies that a CPU played for a person. */
  byCpu?: number[];
  /** How many lines of chat, and how many notices worth hearing later, the table has had. */
  said?: number;
  news?: number;
  may: May;
}

interface BoardFrame {
  type: "board";
  radius: number;
  holes: [name: string, x: number, y: number][];
  camps: { holes: number[]; colour: number | null }[];
  seats: { start: number; goal: number; throne?: number; partner?: number }[];
  longHops?: boolean;
  /** With four or six seats: the longest that the replay of one move may take. */
  moveMs?: number;
  set: number;
  reasons: string[];
}

interface Choice {
  from: number;
  steps: Path[];
  hops: Path[];
  refusals: string;
}

interface SeatScene {
  pieces: number[];
  king?: number;
  home: number;
  progress: number;
  skipped: boolean;
  finished: boolean;
  out: boolean;
  resting?: boolean;
  waitsForKing?: boolean;
  heldBy?: "own-half" | "partner";
}

interface SceneFrame {
  type: "scene";
  ply: number;
  seats: SeatScene[];
  movers: string;
  last?: Path;
  /** The moves before `last` in the same round, the oldest first. */
  earlier?: Path[];
  margin?: number;
  /** Each seat's longest chain, or null, with the pieces as they stood before it. */
  chains?: ({ path: Path; seats: Pick<SeatScene, "pieces" | "king">[] } | null)[];
  turn?: number;
  choices?: Choice[];
  stallIn?: number;
  places?: number[][];
  stalled?: boolean;
  result?: GameResult;
}

interface ChatFrame {
  type: "chat";
  guest: number;
  name: string;
  seat?: number;
  text?: string;
  phrase?: string;
  id?: string;
  number?: number;
}

interface NoticeFrame {
  type: "notice";
  what: string;
  seat?: number;
  name?: string;
  you: boolean;
  move?: string;
  missed?: boolean;
}

type GamesFrame = {
  type: "games";
  code: string;
  records: string[];
  facts: { epoch: number; yours: number[]; result: GameResult }[];
};

type PassFrame = { type: "pass"; link: string; seconds: number };
type QrFrame = { type: "qr"; rows: string[] };

interface LobbyRow {
  code: string;
  host: string;
  rules: string;
  phase: Phase;
  taken: number;
  timer: number;
}

type LobbyFrame = { type: "lobby"; page: number; pages: number; tables: LobbyRow[] };
type RefusedFrame = { type: "refused"; reason: string; rule?: string; request?: string; line?: number };

type Frame =
  | TableFrame
  | BoardFrame
  | SceneFrame
  | ChatFrame
  | LobbyFrame
  | RefusedFrame
  | NoticeFrame
  | GamesFrame
  | PassFrame
  | QrFrame
  | TutorFrame
  | { type: "hint"; ply: number; path: string[] }
  | { type: "may"; may: May }
  | { type: "recent-chat"; lines: ChatFrame[] }
  | { type: "glance"; code: string; table?: TableFrame }
  | { type: "relocated"; link: string }
  | { type: "pong"; id?: number }
  | { type: "welcome"; token: string }
  | { type: "moved"; ply: number; path: string[]; timeLeft?: number; byCpu?: boolean }
  | { type: "watchers"; watchers: TableFrame["watchers"] }
  | { type: "declined"; topic: Topic; by: number }
  | { type: "left"; why: "left" | "removed" | "replaced" };

/** One rule option. A word is a key with a value: `king=on`. */
interface OptionSchema {
  key: string;
  /** The default comes first. */
  values: string[];
  /** A condition without which only the first `plainValues` are valid. */
  needs: string;
  /** A word that the other values need too, and that an editor sets along with them. */
  brings: string;
  plainValues: number;
  /** Conditions with any of which the option makes no difference. */
  idleWith: string[];
  /** Editors fold it away. */
  rare: boolean;
  /** The boards on which the second value is the default, and those for which it is proposed. */
  defaultsOtherwiseOn: string[];
  suggestedOn: string[];
}

/** Each seat's point, each point's colour, and each seat's partner in a game of teams. Points count clockwise from the bottom. */
type Seating = { starts: number[]; colours: (number | null)[]; partners?: number[] };

interface Facts {
  options: OptionSchema[];
  /** What follows from the options: each is as `usual`, unless one of these words holds. */
  traits: Record<string, { usual: boolean; unless: string[] }>;
  /** By the board option's value: the hexagon's radius, the rows of a camp, and a seating for each number of players. */
  shapes: Record<string, { radius: number; rows: number; seatings: Record<string, Seating> }>;
  /** From rung 1. */
  ladder: { character: string; level?: Level }[];
  /** The steps that a head start can have, from 0. */
  headStarts: number[];
  mostStars: number;
  faces: number;
  /** The standing of someone who has not played. */
  newcomer: Standing;
  /** A stall takes this many moves for each seat. */
  stallRounds: number;
  timers: number[];
  phrases: string[];
  frameBytes: number;
  nameLength: number;
  chatLength: number;
}

/** A request that the relay has not acknowledged, and the moment in the game at which it was made. */
type Unsent = { id: number; request: Outgoing; epoch: number; ply: number; at: number; path?: Path };

/** The table that a tab is at, or is about to enter with a pass. */
type Visit = {
  code: string;
  token?: string;
  quick?: boolean;
  /** Those that quick play was asked for. */
  rules?: string;
  watch?: boolean;
  pass?: string;
  untapped?: boolean;
};

interface Picture {
  table: Pick<
    TableFrame,
    "phase" | "you" | "yours" | "seats" | "watchers" | "guest" | "youHost" | "quick" | "resigned"
  >;
  board: BoardFrame;
  scene: Pick<SceneFrame, "seats" | "turn" | "places">;
}

type Known = Pick<Sight, "table" | "board" | "scene">;

/** How much of a table's `news` and `said`, and how many of a CPU's moves for them, the guest knows of. */
type Seen = { news?: number; said?: number; byCpu?: number };

interface KeptGame {
  version: number;
  code: string;
  token?: string;
  since: number;
  /** When a new move was last seen. */
  played?: number;
  /** A glance has found it over, and the list has yet to say so. */
  hasEnded?: boolean;
  picture?: Picture;
  /** With the picture's board, enough to play on without a link. */
  last?: Pick<Known, "table" | "scene">;
  seen?: Seen;
}

/** Without a picture, the guest has no place at its table any more. */
type EndedGame = KeptGame & { result?: GameResult };

/** A table as this guest sees it now, their own unconfirmed move included. */
interface Sight {
  table: TableFrame;
  board: BoardFrame;
  scene: SceneFrame;
  online: boolean;
  longLost?: boolean;
  pending: Unsent[];
  /** Whole seconds, while a timer runs. */
  secondsLeft?: number;
  /** From the moment that it is asked for, until the game moves on. */
  hint?: { path?: Path };
}

type Send = (request: Outgoing) => void;
/** What fills the page. `close` stops whatever it has running. */
type View = { element: HTMLElement; close?: () => void };

/** The ways from one screen to another. */
interface Routes {
  home(): void;
  lobby(): void;
  /** `place` is `ladder`, `together`, `lesson`, `lesson/COURSE`, `progress`, `history`, `settings`, `puzzles`, `puzzles/ID` `person=DATA`, `replay=DATA`, `review/ID`, `analysis` or `analysis/ID/AT`. */
  open(place: string): void;
  /** With the options that the guest has chosen, unless others are given. */
  playCpu(rung: number, rules?: string, headStart?: number): void;
  /** CPUs of this rung take the seats that are left. */
  playTogether(people: Person[], rules: string, headStarts: number[], rung: number): void;
  /** Shows the present screen to another person. */
  playAs(person: Person): void;
  /** Asks for the guest's name first, if it is not known. */
  enter(entry: Outgoing): void;
  /** `setup` is sent once the table is there. */
  table(entry: Outgoing, setup?: Outgoing[]): void;
  notice(reason: string, retry?: Outgoing): void;
}

/** Translated texts, by a word of the relay's. */
type Words = Record<string, string | undefined>;
