import { expect, test } from 'vitest';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, startRig } from '../support/rig.ts';
import { WAVE_SIZE } from '../support/steady-content.ts';

const TIME_SCALE = 4;
const LEADER_ROUND = 14;
const LONG = { timeout: 300_000 };

/** One page draws at a time, since three that draw in software would starve the server. */
async function show(player: Player, among: Player[]): Promise<Player> {
  await Promise.all(among.map((each) => each.setHidden(each !== player)));
  return player;
}

/** Makes the player's pick, if the round opens with a contingency. */
async function takeAnyCard(player: Player, round: number): Promise<void> {
  const match = () => player.wire.last('m.public');
  await expect.poll(() => match().round).toBe(round);
  await expect.poll(() => match().phase === 'PREP' || match().sp?.turn === player.id).toBe(true);
  if (match().phase === 'SP_DRAFT') await player.perform(player.botIntent());
}

test(
  'two friends, a bot and a spectator play through a unite, a reload and the Final Assault',
  LONG,
  async () => {
    const rig = await startRig({ TIME_SCALE: String(TIME_SCALE), WAIT_SCALE: '0.2' }, DESKTOP);
    const host = await rig.openTab();
    await host.toLobby('Ada');
    await host.press('Co-op');
    await host.press('Create');
    await host.onScreen('room');
    const guest = await rig.openBrowser({ ...PHONE, deviceScaleFactor: 1 });
    const spectator = await rig.openBrowser({ viewport: PHONE.viewport });
    for (const [player, name, way] of [
      [guest, 'Bo', 'Join'],
      [spectator, 'Cy', 'Watch'],
    ] as const) {
      await player.toLobby(name);
      await player.page.getByLabel('Room code').fill(host.code);
      await player.press(way);
    }
    await guest.press('Ready');
    await host.press('Add AI');
    const friends = [host, guest];
    const everyone = [...friends, spectator];
    const screenshots = (name: string) => Promise.all(friends.map((player) => player.screenshot(name)));
    await host.press('Start match');

    await host.press('Reroll');
    await guest.button('Agree').waitFor();
    await screenshots('vote');
    await guest.press('Agree');
    await expect.poll(() => host.wire.last('m.public').setupRevision).toBe(1);
    await host.perform(host.botIntent());
    await screenshots('coop-briefing');
    await guest.perform(guest.botIntent());

    const picker = () => friends.find(({ id }) => id === host.wire.last('m.public').draft?.turn);
    await expect.poll(picker).toBeDefined();
    const first = picker()!;
    const second = friends.find((player) => player !== first)!;
    await first.press('Skip');
    await expect.poll(() => second.wire.last('m.public').draft?.turn).toBe(second.id);
    await second.perform(second.botIntent());
    await expect.poll(() => first.wire.last('m.public').draft?.turn).toBe(first.id);
    // The AI still picks last.
    await expect.poll(() => first.page.locator('[data-strategy]:disabled').count()).toBe(1);
    await screenshots('coop-draft');
    await Promise.all([second, spectator].map((player) => player.setHidden(true)));
    await first.perform(first.botIntent());

    // Round 1: the guest fields nobody, so all of the guest's wave leaks.
    await (await show(host, everyone)).inPhase('PREP', 1);
    await host.prepare();
    await host.ready();
    await (await show(guest, everyone)).inPhase('PREP', 1);
    await guest.press('Talk');
    await guest.press(guest.page.getByRole('radio', { name: 'Emotes' }));
    await guest.screenshot('emotes');
    const seen = await Promise.all(
      everyone.map((player) => player.record('.banner h2, [data-left], [data-seat] > img')),
    );
    await guest.press('Ahoy');
    await guest.ready();
    await guest.setHidden(true);
    await host.reaches('PREP', 2);
    expect(host.wire.all('m.public').find(({ uniteResult }) => uniteResult)?.uniteResult).toMatchObject({
      leakers: [guest.id],
      through: 0,
    });
    for (const texts of seen) {
      await expect.poll(texts).toEqual(expect.arrayContaining(['Ahoy', 'Unite!', `×${WAVE_SIZE}`]));
    }

    // Rounds 2 to 13: the guest steps away, and both hidden tabs go on running their battles.
    await guest.reaches('PREP', 2);
    for (const player of friends) await player.wishSpeed(4);
    await guest.press('Exit');
    await guest.screenshot('coop-exit');
    await guest.press('Step away');
    for (let round = 2; round < LEADER_ROUND; round++) {
      await takeAnyCard(host, round);
      await host.reaches('PREP', round);
      await host.ready();
    }
    await host.reaches('PREP', LEADER_ROUND);
    expect(friends.map(({ wire }) => wire.last('b.start').speed)).toEqual([4 * TIME_SCALE, 4 * TIME_SCALE]);
    await host.wishSpeed(2);

    await (await show(guest, everyone)).inPhase('PREP', LEADER_ROUND);
    await guest.screenshot('stepped-away');
    await (await show(spectator, everyone)).inPhase('PREP', LEADER_ROUND);
    await spectator.watch('Bo');
    await expect.poll(() => spectator.shownId()).toBe(guest.id);
    await spectator.screenshot('spectator');
    await spectator.setHidden(true);
    await host.ready();

    await host.reaches('FINAL_ASSAULT', LEADER_ROUND);
    const before = host.wire.last('b.start');
    await expect
      .poll(() => host.wire.sent.findLast(({ t }) => t === 'b.progress'))
      .toMatchObject({ battleId: before.battleId });
    await host.page.reload();
    await expect.poll(() => host.wire.last('b.start')).not.toBe(before);
    const after = host.wire.last('b.start');
    expect(before).toMatchObject({ kind: 'boss', fieldId: 'b1', authoritative: true });
    expect(after).toMatchObject({
      battleId: before.battleId,
      fieldId: 'b1',
      authoritative: false,
      done: false,
    });
    expect(after.elapsed).toBeGreaterThan(0);

    for (const player of everyone) await player.onScreen('result');
    await screenshots('coop-result');
    const result = host.wire.last('m.result');
    expect([guest, spectator].map(({ wire }) => wire.last('m.result'))).toEqual([result, result]);
    expect(result).toMatchObject({
      victory: true,
      roundsPassed: LEADER_ROUND,
      leaders: [{ defeated: true }],
    });
    expect(await spectator.page.locator('article h2').allTextContents()).toEqual([
      'Ada',
      'Bo',
      'AI 3 · Regular',
    ]);

    const reports = friends.flatMap(({ wire }) => wire.sent.filter(({ t }) => t === 'b.result'));
    // Each friend's thirteen waves, the unite and the leader.
    expect(reports).toHaveLength(2 * (LEADER_ROUND - 1) + 2);
    expect(guest.wire.sent.findLast(({ t }) => t === 'b.result')).toMatchObject({
      battleId: before.battleId,
    });
    await expect
      .poll(() => rig.server.verifyCounts())
      .toEqual({ checked: reports.length, mismatches: 0, rejected: 0, takeovers: 1 });
    expect(rig.server.logs.find(({ event }) => event === 'battle.takeover')).toMatchObject({
      battleId: before.battleId,
      cause: 'gone',
    });
    expect([spectator.wire.all('m.private'), ...everyone.map(({ wire }) => wire.all('error'))]).toEqual([
      [],
      [],
      [],
      [],
    ]);

    for (const player of everyone) await player.press('Back to room');
    await guest.press('Ready');
    await host.press('Start match');
    for (const player of everyone) await player.onScreen('briefing');
    expect(everyone.flatMap(({ consoleErrors }) => consoleErrors)).toEqual([]);
  },
);
