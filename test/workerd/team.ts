// Several players on the wire who play the campaign's script in seat order, so that every run has the same log.
import { RULES } from '#data/rules.generated.ts';
import type { ClientMessage, ServerMessageOf } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { campaignContent, scriptedIntent, type Script } from '#test/support/campaign.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must } from './player.ts';

export type Start = ServerMessageOf<'b.start'>;

export interface WireTeam extends Script {
  url: string;
  code: string;
  /** By seat. A player who reconnects is replaced here. */
  players: WireClient[];
}

/** What an authority does with its battle. */
export type Conduct = (team: WireTeam, seat: number, start: Start) => Promise<void>;

export async function greet(url: string, code?: string): Promise<WireClient> {
  const client = await WireClient.connect(url, code);
  await must(client, { t: 'hello', name: 'Player', version: 1, rules: RULES });
  return client;
}

export async function gather(url: string, humans: number, script: Script = {}): Promise<WireTeam> {
  const host = await greet(url);
  await must(host, { t: 'room.create', mode: 'coop', difficulty: 'HARD' });
  const { code } = host.last('welcome');
  const players = [host];
  while (players.length < humans) {
    const guest = await greet(url, code);
    await must(guest, { t: 'room.join', code });
    await must(guest, { t: 'room.ready', ready: true });
    players.push(guest);
  }
  return { url, code, players, ...script };
}

export const honestReport = ({ battleId, spec }: Start): ClientMessage & { t: 'b.result' } => {
  return { t: 'b.result', battleId, result: runBattle(spec, campaignContent) };
};

export const honestly: Conduct = ({ players }, seat, start) => must(players[seat]!, honestReport(start));

/** Each ping's answer comes after all that the room had sent that player. */
export async function sync({ players }: WireTeam): Promise<void> {
  await Promise.all(players.map((player) => must(player, { t: 'ping' })));
}

/** Whether anybody had something to do. */
async function takeTurns(team: WireTeam): Promise<boolean> {
  const intentOf = (player: WireClient) =>
    scriptedIntent(player.last('m.public'), player.last('m.private'), team);
  const stageOf = (player: WireClient): string => player.last('m.public').phase;
  // A phase that opens during a sync may have reached only some, who would then act out of seat order.
  if (new Set(team.players.map(stageOf)).size > 1) return true;
  const player = team.players.find(intentOf);
  if (!player) return false;
  for (let intent = intentOf(player); intent; intent = intentOf(player)) {
    await must(player, intent);
    if (intent.t === 'g.ready' || stageOf(player) !== 'PREP') break;
  }
  return true;
}

export async function playUntil(
  team: WireTeam,
  done: (host: WireClient) => boolean,
  conduct: Conduct = honestly,
): Promise<void> {
  const handled = new Set<string>();
  for (;;) {
    const frames = team.players[0]!.frames.length;
    await sync(team);
    const host = team.players[0]!;
    if (done(host)) return;
    if (await takeTurns(team)) continue;
    const duties = team.players.flatMap((player, seat) => {
      const start = player.find('b.start');
      if (!start?.authoritative || handled.has(`${seat} ${start.battleId}`)) return [];
      handled.add(`${seat} ${start.battleId}`);
      return conduct(team, seat, start);
    });
    if (duties.length > 0) await Promise.all(duties);
    else await host.until(() => host.frames.slice(frames).some(({ t }) => t === 'm.public'));
  }
}

export const hasEnded = (host: WireClient): boolean => host.find('m.result') !== undefined;

/** The result with nothing in it that differs from room to room. */
export function outcomeOf(client: WireClient): unknown {
  const result = client.last('m.result');
  return { ...result, durationMs: 0, players: result.players.map((player) => ({ ...player, playerId: '' })) };
}
