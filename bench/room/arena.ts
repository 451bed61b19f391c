// Two servers side by side: the shipped Worker with rooms that are in round 12 of a match, and bare objects.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unpack } from '#room/storage/packing.ts';
import type { SqlValue } from '#room/runtime/platform.ts';
import { ROOM_CODE_ALPHABET } from '#protocol/index.ts';
import type { Room } from '#room/state.ts';
import type { LogEntry } from '#sim/match/index.ts';
import { fielded } from '#sim/match/board/holdings.ts';
import { CODE } from '#test/support/fake-room.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { layoutOf } from '#cli/build-layout.ts';
import { buildWorker } from '#tools/build.ts';
import type { MeteredRoom } from './metered-room.ts';
import { playToPrep, startTable } from './table.ts';
import { WireSeat } from './wire-seat.ts';

const SEED = 1;
export const ROUND = 12;
const PREP_MS = 3_600_000;
const BARE_WORKER = 'bench/room/bare-worker/index.ts';

type Statement = [query: string, ...params: SqlValue[]];

export interface Arena {
  /** Seats four players in each room, and returns them by room and seat. */
  connect(side: 'rooms' | 'bare'): Promise<WireSeat[][]>;
  /** Kills the rooms' server, and counts the confirmed moves that its storage does not hold. */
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

function dumpOf(room: MeteredRoom): Statement[] {
  const tables = room.sql<{ name: string; sql: string }>(`SELECT * FROM sqlite_master WHERE type = 'table'`);
  return tables.flatMap(({ name, sql }): Statement[] => [
    [sql],
    ...room.sql(`SELECT * FROM ${name}`).map((row): Statement => {
      const values = Object.values(row);
      return [`INSERT INTO ${name} VALUES (${values.map(() => '?')})`, ...values];
    }),
  ]);
}

async function runSql<Row>({ url }: TestServer, code: string, statements: Statement[]): Promise<Row[]> {
  const body = JSON.stringify(statements).replaceAll(CODE, code);
  const response = await fetch(`${url}/api/sql?room=${code}`, { method: 'POST', body });
  if (!response.ok) throw new Error(`Room ${code}'s storage answered ${await response.text()}`);
  return (await response.json()) as Row[];
}

const movesOf = (playerId: string | undefined, log: LogEntry[]): number =>
  log.filter((entry) => entry.t === 'intent' && entry.playerId === playerId && entry.intent.t === 'g.move')
    .length;

async function countLostIn(
  reader: TestServer,
  code: string,
  seats: WireSeat[],
  planted: Room,
): Promise<number> {
  const [snapshot, ...pages] = await runSql<{ json: string }>(reader, code, [
    ['SELECT room AS json FROM snapshot'],
    ['SELECT log AS json FROM archive WHERE round = ? AND log IS NOT NULL', ROUND],
  ]);
  const { play }: Room = JSON.parse(unpack(snapshot?.json ?? '{}'));
  const log = [...pages.flatMap(({ json }) => JSON.parse(json)), ...(play?.page.log ?? [])];
  const lostBy = ({ confirmed, piece }: WireSeat, seat: number): number => {
    const player = play?.match.players[seat];
    const stored = movesOf(player?.playerId, log) - movesOf(player?.playerId, planted.play?.page.log ?? []);
    // A move whose answer came too late is stored without being confirmed, and may have turned the piece.
    if (stored !== confirmed) return Math.max(0, confirmed - stored);
    return Number(player?.board.find(({ uid }) => uid === piece.uid)?.dir !== piece.dir);
  };
  return seats.map(lostBy).reduce((sum, lost) => sum + lost);
}

export async function inArena<Result>(
  rooms: number,
  use: (arena: Arena) => Promise<Result>,
): Promise<Result> {
  const table = playToPrep(startTable(4, SEED), ROUND);
  // The prep must outlast the benchmark, on however slow a machine.
  table.room.edit(({ play }) => play && (play.dueAt = table.room.now + PREP_MS));
  const planted = table.room.stored;
  const dump = dumpOf(table.room);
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
    const seats = await Promise.all(
      planted.seats.map(({ token, seat }) => {
        const player = planted.play?.match.players[seat];
        const [piece] = player ? fielded(player) : [];
        if (!piece) throw new Error(`Seat ${seat} has no operator to move`);
        return WireSeat.resume(url, code, token, piece);
      }),
    );
    sockets.push(...seats);
    return seats;
  };

  try {
    const [shippedBuild, bareBuild] = await Promise.all([
      buildInto(join(folder, 'shipped-build')),
      buildInto(join(folder, 'bare-build'), BARE_WORKER),
    ]);
    const planter = await start(bareBuild, 'rooms');
    for (const code of codes) await runSql(planter, code, dump);
    await planter.kill();
    const sides = { rooms: await start(shippedBuild, 'rooms'), bare: await start(bareBuild, 'bare') };
    return await use({
      async connect(side) {
        const seated: WireSeat[][] = [];
        for (const code of codes) seated.push(await seat(sides[side], code));
        return seated;
      },
      async countLost(seated) {
        await sides.rooms.kill();
        await planter.start();
        let lost = 0;
        for (const [index, seats] of seated.entries())
          lost += await countLostIn(planter, codeOf(index), seats, planted);
        return lost;
      },
    });
  } finally {
    for (const socket of sockets) socket.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
