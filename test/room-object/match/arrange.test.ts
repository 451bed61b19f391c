import { expect, test } from 'vitest';
import { must } from '../table.ts';
import { teamInPrep } from '../team.ts';

test('an arrangement is stored as one entry, and one that changes nothing or is too long stores nothing', () => {
  const { host, room } = teamInPrep();
  must(host, { t: 'g.buy', slot: 0 });
  const { uid } = host.last('m.private').hand.find(Boolean)!;
  const place = { uid, row: 9, col: 4, dir: 'UP' } as const;
  const logged = room.stored.play!.page.log.length;
  must(host, { t: 'g.arrange', board: [place] });
  expect(host.last('m.private').board).toMatchObject([place]);
  expect(room.stored.play!.page.log.slice(logged)).toMatchObject([
    { intent: { t: 'g.arrange', board: [place] } },
  ]);

  const before = JSON.stringify(room.stored);
  expect([
    host.ask({ t: 'g.arrange', board: [place] }),
    host.ask({ t: 'g.arrange', board: Array(37).fill(place) }),
  ]).toEqual(['ALREADY', 'BAD_MSG']);
  expect(JSON.stringify(room.stored)).toBe(before);
});
