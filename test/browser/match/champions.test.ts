import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import english from '#data/locales/en/enemy.json' with { type: 'json' };
import { lookup } from '#sim/content.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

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

test("a leader's prep says what it asks for, and its bar shows its stagger gauge", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.edit((match) => {
    match.setup.leaderId = 'the-pale-captain';
    match.round = 13;
  });
  stage.skipTo('PREP');
  const player = await stage.seat();
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 14);
    expect(await player.text('.banner p')).toBe(english.enemy.asks.blockers);
  });
  stage.skipTo('FINAL_ASSAULT');
  await stage.whileHeld(async () => {
    // One captain walks each half.
    const gauges = player.page.locator('[data-stagger]');
    await expect.poll(() => gauges.allInnerTexts()).toEqual(['Stagger', 'Stagger']);
    await player.screenshots('stagger');
  });
  expect(player.consoleErrors).toEqual([]);
});
