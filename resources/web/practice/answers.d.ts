// What the relay's tutor answers, for the type checker. docs/developers/phone-protocol.md describes it.

type Pack = { key: string; kind: PuzzleKind; ids: string[] };
type PuzzleKind = "leap" | "king" | "bridge" | "home" | "mistake" | "lesson";

type PuzzlesFrame = { type: "puzzles"; daily: string; packs: Pack[] };
type LessonFrame = { type: "lesson"; steps: string[]; game: { rules: string; rung: number } };

interface PuzzleFrame {
  type: "puzzle";
  id: string;
  kind: PuzzleKind;
  rules: string;
  board: BoardFrame;
  scene: SceneFrame;
  length: number;
  goal?: number;
  played?: Path;
  show?: Path[];
  target?: Path;
  forbidden?: number;
}

interface TriedFrame {
  type: "tried";
  id: string;
  verdict: "open" | "solved" | "wrong";
  path?: Path;
  gained: number;
  scene: SceneFrame;
  misses: number;
  /** What solving it is still worth. */
  stars: number;
  help: "none" | "nudge" | "hint" | "answer";
  piece?: number;
  answer?: Path;
}

type Mistake = {
  id: string;
  ply: number;
  seat: number;
  round: number;
  played: Path;
  better: Path;
  saves: number;
  reason: string;
  /** Played one after another, they show the reason. */
  show: Move[];
  hole?: number;
  rival?: number;
};

type Move = { seat: number; move: string; path: Path };
type Praise = Pick<Mistake, "ply" | "seat" | "round" | "reason" | "show" | "rival"> & { hops: number };
/** Where a seat won or lost, in whole moves. The four parts add up to the margin. */
type Account = Record<"margin" | "start" | "opening" | "crossing" | "homecoming", number> & {
  counted: boolean;
};

interface ReviewFrame {
  type: "review";
  board: BoardFrame;
  plies: number;
  yours: number[];
  standings: number[][];
  mistakes: Mistake[];
  praise: Praise[];
  accounts: Account[];
  percent: number;
  kept?: string;
}

/** A place in a record is the number of its row, from 1. The start is 0. */
interface ExploreFrame {
  type: "explore";
  record: string;
  at: number;
  rules: string;
  /** The record's start, and the moves from there to the place on show. */
  setup: string;
  moves: string[];
  board: BoardFrame;
  scene: SceneFrame;
  players: { name: string; rung?: number }[];
  intro?: string;
  rows: { move: string; seat: number; depth: number; opens?: boolean; number?: string; comment?: string }[];
  back?: number;
  forward?: number;
  end?: number;
  above?: number;
  below?: number;
  over: boolean;
  shared?: string;
}

interface AnalysisFrame {
  type: "analysis";
  id: number;
  standings: number[];
  lines: { lead: number; moves: Move[] }[];
  threats: Move[];
  looks: number;
  final: boolean;
}

type Arrangement = { rules: string; seats?: Pick<SeatScene, "pieces" | "king">[]; turn: number };

interface ArrangeFrame extends Required<Arrangement> {
  type: "arrange";
  board: BoardFrame;
  remarks: { kind: string; seat: number; holes: number[]; fault: boolean }[];
  setup?: string;
  record?: string;
}

/** A record to study, the key under which work on it is kept, and the place that Back leads to. */
/** `base` is the record of the finished game that it began with. */
type Source = { id: string; record: string; from?: string; base?: string };
type KeptAnalysis = Source & { person: string; at: number; rules: string; names: string[] };

type MomentFrame = { type: "moment"; ply: number; scene: SceneFrame };

type TutorFrame =
  | PuzzlesFrame
  | LessonFrame
  | PuzzleFrame
  | TriedFrame
  | ReviewFrame
  | MomentFrame
  | ExploreFrame
  | AnalysisFrame
  | ArrangeFrame
  | StandingFrame
  | EvenFrame;
