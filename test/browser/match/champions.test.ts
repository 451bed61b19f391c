import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import english from '#data/locales/en/enemy.json' with { type: 'json' };
import { lookup } from '#sim/content.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const ASK = 'Bring Stun, Freeze or Bind, to stagger it out of its guard.';

test("the briefing says what the leader asks for, and opens its champion's card", async () => {
  const rig = await startRig({}, DESKTOP, SHIPPED);
  const player = await rig.openTab();
  await player.toLobby('Ada');
  await player.press('Rough');
  await player.press('Create');
  await player.press('Start match');
  await player.onScreen('briefing');
  const { asks } = lookup(content.leaders, player.wire.last('m.public').bossId);
  const ask = english.enemy.asks[asks];
  expect(await player.text('[data-ask]')).toBe(ask);
  await player.screenshots('ask-briefing');
  await player.press(/Champion · rounds 5 and 10/);
  const card = await player.page.locator('dialog[open]').innerText();
  expect(card).toContain(ask);
  expect(card).toContain('Counts as 3 leaks if it gets through.');
  await player.screenshots('champion-card');
  expect(player.consoleErrors).toEqual([]);
});

test.each([
  [5, 'Bell Warden'],
  [14, 'The Sunken Bell'],
])('the prep of round %d says what %s asks for', async (round, name) => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.edit((match) => {
    match.setup.leaderId = 'the-sunken-bell';
    match.round = round - 1;
  });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0]));
  const player = await stage.seat();
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', round);
    expect(await player.text('[data-ask]')).toBe(`${name} is in this wave. ${ASK}`);
    await player.screenshots(`ask-prep-${round}`);
  });
  expect(player.consoleErrors).toEqual([]);
});
