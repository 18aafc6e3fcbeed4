// What the relay sends, for the type checker. docs/phone.md describes the board and scene frames.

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
  connected: boolean;
  level?: Level;
  guest?: number;
  host: boolean;
  away: boolean;
  standIn: boolean;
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
}

interface BoardFrame {
  type: "board";
  radius: number;
  holes: [name: string, x: number, y: number][];
  camps: { holes: number[]; colour: number | null }[];
  seats: { start: number; goal: number }[];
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
}

interface SceneFrame {
  type: "scene";
  ply: number;
  seats: SeatScene[];
  movers: string;
  last?: Path;
  turn?: number;
  choices?: Choice[];
  stallIn?: number;
  places?: number[][];
  stalled?: boolean;
}

interface ChatFrame {
  type: "chat";
  guest: number;
  name: string;
  seat?: number;
  text?: string;
  phrase?: string;
}

interface LobbyRow {
  code: string;
  host: string;
  rules: string;
  phase: Phase;
  taken: number;
  timer: number;
}

type LobbyFrame = { type: "lobby"; page: number; pages: number; tables: LobbyRow[] };
type RefusedFrame = { type: "refused"; reason: string; rule?: string; request?: string };

type Frame =
  | TableFrame
  | BoardFrame
  | SceneFrame
  | ChatFrame
  | LobbyFrame
  | RefusedFrame
  | { type: "welcome"; token: string }
  | { type: "moved"; ply: number; path: string[]; timeLeft?: number }
  | { type: "watchers"; watchers: TableFrame["watchers"] }
  | { type: "declined"; topic: Topic; by: number }
  | { type: "left"; why: "left" | "removed" | "replaced" };

/** A table as this guest sees it now, their own unconfirmed move included. */
interface Sight {
  table: TableFrame;
  board: BoardFrame;
  scene: SceneFrame;
  online: boolean;
  /** Whole seconds, while a timer runs. */
  secondsLeft?: number;
}

type Send = (request: Outgoing) => void;
/** What fills the page. `close` stops whatever it has running. */
type View = { element: HTMLElement; close?: () => void };

/** The ways from one screen to another. */
interface Routes {
  home(): void;
  lobby(): void;
  rename(): void;
  /** Asks for the guest's name first, if it is not known. */
  enter(entry: Outgoing): void;
  /** `setup` is sent once the table is there. */
  table(entry: Outgoing, setup?: Outgoing[]): void;
  notice(reason: string, retry?: Outgoing): void;
}
