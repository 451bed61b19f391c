import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATCHED_VIEWS } from '#protocol/index.ts';
import { scriptedIntent } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { FUZZ_EFFORT } from '#test/support/mutations.ts';
import { progressAt } from '#test/support/results.ts';
import { honestResult, must, resume, SECOND, spectate, typesOf } from '../table.ts';
import { dutyOf, playTo, seatView, teamInPrep, type Team } from '../team.ts';

/** Three players, a bot and a spectator, all of whom ask for patches or none. */
class Twin {
  readonly team: Team;
  readonly members: FakeClient[];
  readonly sockets: FakeClient[] = [];
  readonly #patches: boolean;

  constructor(patches: boolean, round: number, variables: Record<string, string>) {
    this.#patches = patches;
    this.team = teamInPrep({ humans: 3, bots: 1, leakers: [0], variables }, round);
    this.members = [...this.team.players, spectate(this.team)];
    for (const index of this.members.keys()) this.reconnect(index);
  }

  reconnect(index: number): void {
    const { room } = this.team;
    const hello = { rules: room.env.rules, overview: true, patches: this.#patches };
    this.members[index] = resume(room, this.members[index]!, hello);
    this.sockets.push(this.members[index]);
  }

  /** Each player takes the script's next step, or reports. If none has anything to do, the alarm rings. */
  play(): void {
    const { team } = this;
    const acted = this.members.slice(0, 3).filter((player) => {
      const intent = scriptedIntent(player.last('m.public'), player.last('m.private'), team);
      const duty = dutyOf(team, player);
      const request = duty
        ? { t: 'b.result', battleId: duty.battleId, result: honestResult(team, duty) }
        : intent;
      return request && player.ask(request) === 'OK';
    });
    if (acted.length === 0) team.room.fireAlarm();
  }
}

type Step = (twin: Twin, who: number, choice: number) => void;

const STEPS: Record<string, Step> = {
  play: (twin) => twin.play(),
  refresh: ({ members }, who) => members[who]!.ask({ t: 'g.refresh' }),
  progress({ team, members }, who, choice) {
    const duty = dutyOf(team, members[who]!);
    if (duty) members[who]!.tell(progressAt(duty.spec, team.room.env.content, 3 * choice));
  },
  watch({ members }, who, choice) {
    const { fieldId, playerId } = seatView(members[who]!, choice);
    members[who]!.ask({ t: 'g.watch', fieldId, playerId });
  },
  wake: ({ team }) => team.room.evict(),
  drop(twin, who) {
    twin.members[who]!.drop();
    twin.team.room.advance(SECOND);
    twin.reconnect(who);
  },
  deploy(twin, _, choice) {
    twin.team.room.env.rules = `rules-${choice}`;
    twin.team.room.evict();
    twin.team.room.wake();
    for (const [index, { closeCode }] of twin.members.entries()) if (closeCode) twin.reconnect(index);
  },
};

function expectSameViews(patched: FakeClient, whole: FakeClient): void {
  for (const type of ['room.state', 'm.private', 'm.field', 'b.start'] as const)
    expect(patched.find(type), type).toEqual(whole.find(type));
  // A wake forgets reported progress. Only a socket with digests is told so before the next change.
  if (typesOf(whole).includes('m.public')) expect(patched.last('m.public')).toEqual(whole.last('m.public'));
  expect(patched.all('b.overview')).toEqual(whole.all('b.overview'));
}

test.each([
  { round: 1, COMBAT: 'client' },
  { round: 1, COMBAT: 'server' },
  { round: 13, COMBAT: 'client' },
])(
  'patched views equal whole ones through drops, wakes, deploys and watching, from round $round with COMBAT=$COMBAT',
  async ({ round, COMBAT }) => {
    const name = fc.oneof(
      { arbitrary: fc.constant('play'), weight: 1 },
      fc.constantFrom(...Object.keys(STEPS)),
    );
    const steps = fc.array(fc.tuple(name, fc.nat(3), fc.nat(3)), { minLength: 70, maxLength: 70 });
    const patchedViews = new Set<string>();
    const property = fc.property(steps, (script) => {
      const [patched, whole] = [new Twin(true, round, { COMBAT }), new Twin(false, round, { COMBAT })];
      for (const [step, who, choice] of script) {
        for (const twin of [patched, whole]) {
          twin.team.room.advance(SECOND / 2);
          STEPS[step]!(twin, who, choice);
        }
        for (const [index, member] of patched.members.entries())
          expectSameViews(member, whole.members[index]!);
        if (!whole.team.room.stored.play) break;
      }
      expect(whole.sockets.flatMap(({ patches }) => patches)).toEqual([]);
      for (const patch of patched.sockets.flatMap(({ patches }) => patches))
        patchedViews.add(patch.view ?? patch.t);
    });
    await fc.assert(property, { seed: 1, numRuns: 2 * FUZZ_EFFORT, endOnFailure: true });
    expect(patchedViews).toEqual(new Set([...PATCHED_VIEWS, 'b.patch']));
  },
);

function patchedHost(): { team: Team; host: FakeClient } {
  const team = teamInPrep();
  return { team, host: resume(team.room, team.host, { patches: true }) };
}

test('a room that has slept goes on with patches', () => {
  const { team, host } = patchedHost();
  team.room.evict();
  must(host, { t: 'g.ready', ready: true });
  expect(host.patches.find(({ view }) => view === 'm.private')?.ops).toEqual([
    { op: 'add', path: '/ready', value: true },
  ]);
});

test('a view comes whole if the room has woken with another than the socket holds', () => {
  const { team, host } = patchedHost();
  team.room.edit((stored) => (stored.play!.match.players[0]!.funds = 77));
  must(host, { t: 'g.freeze' });
  expect(host.patches.filter(({ view }) => view === 'm.private')).toEqual([]);
  expect(host.last('m.private')).toMatchObject({ funds: 77, shop: { frozen: true } });
});

test("a match's last views come as patches, ahead of its result", () => {
  const team = teamInPrep({ humans: 1, leakers: [0] });
  const host = resume(team.room, team.host, { patches: true });
  playTo({ ...team, host, players: [host] }, 'RESULT');
  expect(typesOf(host).slice(-4)).toEqual(['m.public', 'm.private', 'm.result', 'room.state']);
  expect(host.patches.slice(-3).map(({ view }) => view)).toEqual(['m.public', 'm.private', 'room.state']);
});

test("the wave that a round's specs share is sent once", () => {
  const team = teamInPrep();
  const host = resume(team.room, team.host, { patches: true, overview: true });
  playTo({ ...team, host, players: team.players.with(0, host) }, 'COMBAT');
  const specs = team.room.stored.play!.match.battles.map(({ spec }) => spec);
  expect(host.last('b.overview').battles.map(({ spec }) => spec)).toEqual(specs);
  const sent = JSON.stringify(host.patches.filter(({ t }) => t === 'b.patch'));
  expect(sent.match(/"(spawns|routes)":/g)).toEqual(['"spawns":', '"routes":']);
});
