import { expect, test } from 'vitest';
import type { MatchState } from '#sim/match/index.ts';
import { idOf, must, SECOND } from '#test/room-object/table.ts';
import { perfectClaim } from '#test/support/results.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const LEADER_ROUND = 14;

function leaderPrep(): Stage {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'], bots: 1 });
  stage.edit((match) => (match.round = LEADER_ROUND - 1));
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1, 2]));
  return stage;
}

/** The first seat, which runs the battle, reports a kill. */
function sinkLeader({ humans: [authority] }: Stage): void {
  const { battleId, spec } = authority!.last('b.start');
  must(authority!, { t: 'b.result', battleId, result: perfectClaim(spec, 10) });
}

function qualifyForHiddenCore({ players, ruleset }: MatchState): void {
  const half = ruleset.hiddenCoreLayers / 2;
  for (const player of players) Object.assign(player.layers, { pyre: half, rime: half });
}

test('the right half prepares in a mirror beside a live partner, and fights on to the Hidden Core', async () => {
  const stage = leaderPrep();
  stage.edit(qualifyForHiddenCore);
  const ada = stage.humans[0]!;
  const player = await stage.seat({ as: stage.humans[1] });
  const { page, wire } = player;
  const framed = () => page.locator('[data-seat] .sharing bdi').allTextContents();
  await player.inPhase('PREP', LEADER_ROUND);
  expect(await framed()).toEqual(['Ada', 'Bo']);

  // A swipe towards the gates, on the left from here, is stored as it would be on the left half.
  const { uid, row, col } = player.view.board[0]!;
  await player.drag(uid, { area: 'board', row, col });
  await player.swipeWheel('LEFT');
  await expect.poll(() => wire.intents()).toMatchObject([{ t: 'g.move', uid, dir: 'RIGHT' }]);
  const partners = stage.match.players[0]!.board;
  must(ada, { t: 'g.sell', uid: partners[0]!.uid });
  await expect.poll(() => player.view.bossMate?.board).toHaveLength(partners.length - 1);
  await player.screenshots('leader-prep');

  const teamLp = stage.match.players.reduce((sum, { lp }) => sum + lp, 0);
  stage.skipTo('FINAL_ASSAULT');
  await stage.whileHeld(async () => {
    const { poolMax } = ada.last('b.start').spec.boss!;
    await page.locator(`[role="meter"][aria-valuemax="${poolMax}"]`).waitFor();
    expect(await player.text('[data-lp]')).toBe(String(teamLp));
    expect(await page.locator('[data-camera]').allInnerTexts()).toEqual(['Ada', 'Overview', 'You']);
    await player.press(player.teammate('Cy'));
    await expect.poll(() => wire.last('b.start').fieldId).toBe('b2');
    await player.press('Back');
    await expect.poll(() => wire.last('b.start').fieldId).toBe('b1');
    await player.screenshots('final-assault');
    sinkLeader(stage);
  });

  stage.skipTo('PREP');
  await player.reaches('PREP', LEADER_ROUND + 1);
  stage.skipTo('HIDDEN_CORE');
  await stage.whileHeld(async () => {
    await page.getByRole('meter', { name: 'The Chainmaster' }).waitFor();
    sinkLeader(stage);
    stage.room.advance(20 * SECOND);
  });
  await player.onScreen('result');
  await player.screenshots('team-result');
  expect(await page.locator('.medal.defeated').count()).toBe(2);
  const hiddenHeight = await page
    .locator('section > .body')
    .evaluate((body) => body.scrollHeight - body.clientHeight);
  expect(hiddenHeight).toBe(0);
  expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
});

test('a spectator follows the chosen player into the battle, sees no shop, and can leave', async () => {
  const stage = leaderPrep();
  const [ada, , cy] = stage.humans.map(idOf);
  const player = await stage.seat({ as: stage.onlooker });
  const { page, wire } = player;
  await player.inPhase('PREP', LEADER_ROUND);
  expect(await player.shownId()).toBe(ada);
  await player.watch('Cy');
  await page.getByText('Watching Cy').waitFor();
  await player.press('Talk');
  await page.getByRole('radio', { name: 'Phrases' }).waitFor();
  const emotes = page.getByRole('radio', { name: 'Emotes' });
  const controls = [page.locator('[data-card]'), emotes, player.button(/^Ready/)];
  expect(await Promise.all(controls.map((control) => control.count()))).toEqual([0, 0, 0]);
  await player.press('Close');
  await player.screenshots('spectator');

  stage.skipTo('FINAL_ASSAULT');
  await page.getByRole('meter').waitFor();
  await expect.poll(async () => [await player.shownId(), wire.last('b.start').fieldId]).toEqual([cy, 'b2']);
  await player.press('Exit');
  await player.press('Leave the room');
  await player.onScreen('title');
  expect([wire.all('m.private'), wire.all('error'), player.consoleErrors]).toEqual([[], [], []]);
});
