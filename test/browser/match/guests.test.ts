import { expect, test } from 'vitest';
import { idOf, must } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import { Stage } from '../support/stage.ts';

/** Nobody fields anyone, so the first battle ends the match. */
function lose(stage: Stage): void {
  stage.edit(({ players }) => players.forEach((player) => (player.lp = 1)));
  stage.room.advanceUntil(() => stage.room.stored.play === null);
}

test('a guest’s replay opens on their own field, and a practice waits until they are ready', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  const host = await stage.seat();
  const guest = await stage.seat({ as: stage.humans[1] });
  await Promise.all([host, guest].map((player) => player.reaches('PREP', 1)));
  stage.skipTo('COMBAT');
  const { fieldId } = stage.onlooker.last('m.public').players[1]!;
  lose(stage);

  await guest.press('Watch replay');
  await guest.page.locator(`[data-screen="replay"][data-field="${fieldId}"]`).waitFor();

  for (const name of ['Back to room', 'Practise a round', 'Start from round 1']) await host.press(name);
  await host.page.getByRole('dialog').getByText('Waiting for Bo').waitFor();
  await guest.press('Not now');
  await host.button('Cancel').waitFor({ state: 'detached' });
  await host.press('Start from round 1');
  await guest.page.getByRole('dialog', { name: 'Practise round 1?' }).waitFor();
  await new Inspector(guest, EVERY_LANGUAGE).check('practice-check');
  expect(stage.room.stored.play).toBeNull();
  await guest.press('Ready');
  await guest.reaches('PREP', 1);
  expect([await guest.text('mark'), host.consoleErrors, guest.consoleErrors]).toEqual(['Practice', [], []]);
});

test('a guest who was removed while offline is told that on return', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  lose(stage);
  const guest = await stage.seat({ as: stage.humans[1] });
  await guest.press('Back to room');
  await stage.whileOffline(guest, () =>
    must(stage.humans[0]!, { t: 'room.kick', seat: 1, playerId: idOf(stage.humans[1]!) }),
  );
  await guest.page.getByRole('dialog', { name: 'Removed from the room' }).waitFor();
  expect(await guest.button('Join again').count()).toBe(0);
});

test('a spectator is told who abandons, and that all players are offline', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], until: 'INFO_CHECK' });
  const spectator = await stage.seat({ as: stage.onlooker });
  await stage.whileHeld(async () => {
    await spectator.onScreen('briefing');
    const toasts = await spectator.record('.toast');
    must(stage.humans[1]!, { t: 'g.leave' });
    await expect.poll(toasts).toEqual(['Bo has abandoned the match.']);
    stage.humans[0]!.drop();
    await expect
      .poll(() => spectator.text('[data-pause] p'))
      .toBe('All players are offline. The match waits for them.');
  });
});
