// The round trip of `g.move` in a four-seat room in workerd, beside that of a bare object.
import { setTimeout as sleep } from 'node:timers/promises';
import { inArena, ROUND } from './arena.ts';
import { median, type Outcome } from '../measure.ts';
import type { WireSeat } from './wire-seat.ts';

const WARM_UP_MOVES = 400;
const MOVES = 1200;
/** Before each move: it keeps a seat within the rate limit, and lets the last move's views arrive. */
const PAUSE_MS = 4;

async function timeMove(seats: WireSeat[], turn: number): Promise<number> {
  await sleep(PAUSE_MS);
  return seats[turn % seats.length]?.move() ?? NaN;
}

export async function run(): Promise<Outcome> {
  const figures = await inArena(1, async ({ connect, countLost }) => {
    const [[seats = []], [bare = []]] = [await connect('rooms'), await connect('bare')];
    const pairs: { room: number; bare: number }[] = [];
    for (let turn = 0; turn < WARM_UP_MOVES + MOVES; turn++)
      pairs.push({ room: await timeMove(seats, turn), bare: await timeMove(bare, turn) });
    const timed = pairs.slice(WARM_UP_MOVES);
    const medianMs = median(timed.map((pair) => pair.room));
    const baselineMs = median(timed.map((pair) => pair.bare));
    const lost = await countLost([seats]);
    return { medianMs, baselineMs, ratio: medianMs / baselineMs, moves: pairs.length, lost };
  });
  const { medianMs, baselineMs, ratio, moves, lost } = figures;
  return {
    figures,
    summary: `a move in round ${ROUND} takes ${medianMs.toFixed(2)} ms, ${ratio.toFixed(2)} times a bare object's ${baselineMs.toFixed(2)}; ${moves} moves confirmed, ${lost} lost`,
  };
}
