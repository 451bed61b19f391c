// Two servers side by side: the shipped Worker with rooms that are in round 12 of a match, and bare objects.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unpack } from '#room/storage/packing.ts';
import { ROOM_CODE_ALPHABET } from '#protocol/index.ts';
import type { Room } from '#room/state.ts';
import type { LogEntry } from '#sim/match/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { layoutOf } from '#cli/build-layout.ts';
import { buildWorker } from '#tools/build.ts';
import { recordPrep, ROUND, type RecordedPrep, type Statement, type Step } from './recorded-prep.ts';
import { WireSeat } from './wire-seat.ts';

const BARE_WORKER = 'bench/room/bare-worker/index.ts';

export interface Arena {
  /** What each room's players are to send, in this order. */
  steps: Step[];
  /** Seats four players in one room. */
  connect(side: 'rooms' | 'bare', index: number): Promise<WireSeat[]>;
  /** Kills the rooms' server, and counts the confirmed requests that its storage does not hold. */
  countLost(rooms: WireSeat[][]): Promise<number>;
}

const codeOf = (index: number): string =>
  Array.from(index.toString(32).padStart(6, '0'), (digit) => ROOM_CODE_ALPHABET[parseInt(digit, 32)]).join(
    '',
  );

async function buildInto(buildDir: string, entry?: string): Promise<string> {
  mkdirSync(layoutOf(buildDir).site, { recursive: true });
  await buildWorker(buildDir, entry);
  return buildDir;
}

export function seatOf(seats: WireSeat[], { seat }: Step): WireSeat {
  const found = seats[seat];
  if (!found) throw new Error(`Nobody is in seat ${seat}`);
  return found;
}

async function runSql<Row>({ url }: TestServer, code: string, statements: Statement[]): Promise<Row[]> {
  const body = JSON.stringify(statements).replaceAll(CODE, code);
  const response = await fetch(`${url}/api/sql?room=${code}`, { method: 'POST', body });
  if (!response.ok) throw new Error(`Room ${code}'s storage answered ${await response.text()}`);
  return (await response.json()) as Row[];
}

const intentsOf = (playerId: string | undefined, log: LogEntry[]): number =>
  log.filter((entry) => entry.t === 'intent' && entry.playerId === playerId).length;

async function countLostIn(
  reader: TestServer,
  code: string,
  seats: WireSeat[],
  { opening, steps, playersAfter }: RecordedPrep,
): Promise<number> {
  const [snapshot, ...pages] = await runSql<{ json: string }>(reader, code, [
    ['SELECT room AS json FROM snapshot'],
    ['SELECT log AS json FROM archive WHERE round = ? AND log IS NOT NULL', ROUND],
  ]);
  const { play }: Room = JSON.parse(unpack(snapshot?.json ?? '{}'));
  const log = [...pages.flatMap(({ json }) => JSON.parse(json)), ...(play?.page.log ?? [])];
  const lostBy = ({ confirmed }: WireSeat, seat: number): number => {
    const playerId = play?.match.players[seat]?.playerId;
    const stored = intentsOf(playerId, log) - intentsOf(playerId, opening.play?.page.log ?? []);
    // A request whose answer came too late is stored without being confirmed.
    return Math.max(0, confirmed - stored);
  };
  const lost = seats.map(lostBy).reduce((sum, each) => sum + each);
  const isWhole = seats.reduce((sum, { confirmed }) => sum + confirmed, 0) === steps.length;
  if (isWhole && lost === 0 && !isDeepStrictEqual(play?.match.players, playersAfter))
    throw new Error(`Room ${code} does not hold what the recorded prep ended with`);
  return lost;
}

export async function inArena<Result>(
  rooms: number,
  use: (arena: Arena) => Promise<Result>,
): Promise<Result> {
  const prep = recordPrep();
  const codes = Array.from({ length: rooms }, (_, index) => codeOf(index));
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-bench-'));
  const servers: TestServer[] = [];
  const sockets: WireSeat[] = [];
  const start = async (buildDir: string, state: string): Promise<TestServer> => {
    const server = await startServer({ ADDRESS_LIMIT: 'off', STATE_DIR: join(folder, state) }, buildDir);
    servers.push(server);
    return server;
  };
  const seat = async ({ url }: TestServer, code: string): Promise<WireSeat[]> => {
    const seats = await Promise.all(prep.opening.seats.map(({ token }) => WireSeat.resume(url, code, token)));
    sockets.push(...seats);
    return seats;
  };

  try {
    const [shippedBuild, bareBuild] = await Promise.all([
      buildInto(join(folder, 'shipped-build')),
      buildInto(join(folder, 'bare-build'), BARE_WORKER),
    ]);
    const planter = await start(bareBuild, 'rooms');
    for (const code of codes) await runSql(planter, code, prep.dump);
    await planter.kill();
    const sides = { rooms: await start(shippedBuild, 'rooms'), bare: await start(bareBuild, 'bare') };
    return await use({
      steps: prep.steps,
      connect: (side, index) => seat(sides[side], codeOf(index)),
      async countLost(seated) {
        await sides.rooms.kill();
        await planter.start();
        let lost = 0;
        for (const [index, seats] of seated.entries())
          lost += await countLostIn(planter, codeOf(index), seats, prep);
        return lost;
      },
    });
  } finally {
    for (const socket of sockets) socket.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
