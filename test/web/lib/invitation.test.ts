import { expect, test } from 'vitest';
import { invitationIn, invitationLink, isLoopback, readRoomCode } from '#web/lib/state/invitation.ts';

test.each([
  'ABC234',
  ' abc234\n',
  'abc 234',
  'ABC-234',
  '“ABC234”.',
  'ＡＢＣ２３４',
  '\u200eABC234',
  invitationLink('http://192.168.1.5:8787', 'ABC234'),
  'Come and play: https://example.org/?from=chat&room=abc234#top',
])('a code is read out of %j', (typed) => {
  expect(readRoomCode(typed)).toBe('ABC234');
});

test.each(['', 'ABC23', 'ABC2345', 'ABC230', 'ABCI34', 'https://example.org/?room=ABC2345'])(
  'no room can have the code %j',
  (typed) => expect(readRoomCode(typed)).toBeNull(),
);

test("a page's address holds an invitation, a broken one or none", () => {
  expect(['?room=abc234', '?room=', '?other=1'].map(invitationIn)).toEqual([
    { code: 'ABC234' },
    { code: null },
    null,
  ]);
});

test('only a loopback address is of no use to a friend', () => {
  const hosts = ['localhost', '127.0.0.1', '[::1]', '192.168.1.5', 'localhost.example.org'];
  expect(hosts.filter(isLoopback)).toEqual(['localhost', '127.0.0.1', '[::1]']);
});
