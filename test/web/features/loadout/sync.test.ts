import { expect, test } from 'vitest';
import { defaultLoadouts } from '#sim/match/loadouts.ts';
import type { Reply } from '#web/lib/net/connection.ts';
import { LoadoutSync, type Opening } from '#web/lib/state/loadout-sync.ts';

const changed = { ...defaultLoadouts(), loadout: { ace: { skill: 1 } }, standIns: ['ace'] };

function setUp() {
  const sent: string[] = [];
  let reply: Reply = 'OK';
  const sync = new LoadoutSync(
    ({ t }) => (sent.push(t), Promise.resolve(reply)),
    () => sent.push('told the player'),
  );
  return async (
    loadouts: typeof changed | null,
    opening: Opening,
    answer: Reply = 'OK',
  ): Promise<string[]> => {
    reply = answer;
    await sync.update(loadouts ?? defaultLoadouts(), opening);
    return sent.splice(0);
  };
}

test('a seat gets all the settings once, and then each change as soon as the room takes it', async () => {
  const update = setUp();
  expect(await update(null, 'lobby')).toEqual(['room.loadout', 'room.ownership', 'room.diy']);
  expect(await update(null, 'lobby')).toEqual([]);
  expect(await update(changed, null)).toEqual([]);
  expect(await update(changed, 'briefing')).toEqual(['room.loadout']);
  expect(await update(changed, 'lobby')).toEqual(['room.ownership']);
});

test('a message that came too late is sent again, and a refused one is reported once', async () => {
  const update = setUp();
  expect(await update(changed, 'briefing', 'WRONG_PHASE')).toEqual(['room.loadout']);
  expect(await update(changed, 'briefing', 'BAD_TARGET')).toEqual(['room.loadout', 'told the player']);
  expect(await update(changed, 'briefing')).toEqual([]);
});
