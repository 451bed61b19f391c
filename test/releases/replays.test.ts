import { openAsBlob } from 'node:fs';
import { expect, test } from 'vitest';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { resultDigest } from '#sim/battle/index.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { samplesOf } from '#test/support/released-rooms.ts';
import { loadFrozenRules } from '#cli/frozen-rules.ts';
import { judge } from '#cli/verify.ts';
import { readFile } from '#protocol/files.ts';

const open = async (path: string): Promise<Replay> => (await readFile(REPLAY_FILE, await openAsBlob(path))).value;

test.each(samplesOf('replays'))('the replay $name of $version verifies', async ({ path }) => {
  expect(await judge(await open(path))).toMatchObject({ outcome: 'agrees' });
});

test.each(samplesOf('replays'))(
  'each battle of the replay $name of $version plays back with its recorded digest',
  async ({ path, rules }) => {
    const frozen = (await loadFrozenRules(rules))!;
    const battles = (await open(path)).rounds.flatMap((round) => round.battles);
    const digests = battles.map(({ spec }) => {
      const run = frozen.runBattle(spec, spec.fieldId);
      while (!run.ended) {
        run.step();
        run.takeEvents();
      }
      return resultDigest(run.result());
    });
    expect(digests).toEqual(battles.map(({ digest }) => digest));
  },
);

test('a forged replay of a release differs under its rules', async () => {
  const replay = await open('releases/0.1.0/replays/solo.json.gz');
  const { spec, result } = replay.rounds[3]!.battles[0]!;
  result!.killed++;
  expect(await judge(replay)).toEqual({
    outcome: 'differs',
    reason: `round 3, field ${spec.fieldId}: the recorded result is not the one that the battle gives`,
  });
});

test.each(['../rules', 'constructor', '0.1.0', '2304E907A2F48EF3'])('"%s" names no rules to load', async (rules) => {
  expect(await loadFrozenRules(rules)).toBeNull();
});
