// What the relay says of progress, and what the ledger keeps, for the type checker.
// docs/developers/phone-protocol.md and docs/developers/phone-code.md describe them.

/** A person, a rung, or neither once the person has been erased. The other fields are the relay's business. */
type SeatResult = { name?: string; person?: string; rung?: number; here?: boolean; place: number };
type GameResult = {
  id: string;
  board: string;
  seats: SeatResult[];
  teams?: boolean;
  longHops?: boolean;
  practice?: boolean;
  at?: number;
};

type Scorer = { name?: string; key?: string; rung?: number };

/** What one game earned one person. */
interface Earnings {
  beat?: number;
  stars: number;
  next?: number;
  run: number;
  score: (Scorer & { partner?: Scorer; wins: number })[];
}

interface Standing {
  /** These four are by rung, from rung 1. */
  stars: number[];
  ahead: number[];
  behind: number[];
  evenStarts: number[];
  wins: number;
  longestChain: number;
  fewestMoves: Record<string, number>;
  friends: Record<string, { name: string; ahead: number; behind: number; lead: number }>;
  rating: { value: number };
  ratings: number[];
  suggested: number;
  latest: Earnings;
}

type StandingFrame = { type: "standing"; person: string; standing: Standing };
type EvenFrame = { type: "even"; steps: number };

/** A standing, with the number of the person's games that it covers, and their digest. */
type Reckoning = { covers: number; digest: number; standing: Standing };
