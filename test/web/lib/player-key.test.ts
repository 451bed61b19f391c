import { afterEach, expect, test, vi } from 'vitest';
import { MemoryStorage } from '#test/support/memory-storage.ts';

const { show } = vi.hoisted(() => ({ show: vi.fn() }));
vi.mock('#web/lib/state/toasts.svelte.ts', () => ({ toasts: { show } }));

afterEach(() => {
  vi.unstubAllGlobals();
  show.mockClear();
});

const OTHER_KEY = 'b'.repeat(32);

function refuse(): never {
  throw new DOMException('Denied', 'SecurityError');
}
const BLOCKED = { getItem: refuse, setItem: refuse, removeItem: refuse };

function loadPage(local: object, session: object = new MemoryStorage()) {
  vi.stubGlobal('localStorage', local);
  vi.stubGlobal('sessionStorage', session);
  vi.resetModules();
  return import('#web/lib/state/player-key.ts');
}

const warnings = (): string[] => show.mock.calls.map(([, { key }]) => key);

test('all tabs of a browser have one key, and follow when one of them adopts another', async () => {
  const local = new MemoryStorage();
  const [first, second] = [await loadPage(local), await loadPage(local)];
  expect(first.existingKey()).toBeNull();
  const key = first.playerKey();
  expect([/^[0-9a-f]{32}$/.test(key), second.playerKey()]).toEqual([true, key]);
  second.adoptKey(OTHER_KEY);
  expect([first.playerKey(), warnings()]).toEqual([OTHER_KEY, []]);
});

test('with storage blocked a page keeps one key, and warns once', async () => {
  const { playerKey } = await loadPage(BLOCKED, BLOCKED);
  expect(new Set([playerKey(), playerKey(), playerKey()]).size).toBe(1);
  expect(warnings()).toEqual(['ui.storage.blocked']);
});

test('with local storage full a tab keeps its key over a reload, and warns once', async () => {
  const [local, session] = [Object.assign(new MemoryStorage(), { room: 0 }), new MemoryStorage()];
  const { playerKey } = await loadPage(local, session);
  const key = playerKey();
  expect([playerKey(), (await loadPage(local, session)).playerKey()]).toEqual([key, key]);
  expect(warnings()).toEqual(['ui.storage.full']);
});

test('a key that could not replace the stored one still holds in its tab', async () => {
  const local = new MemoryStorage();
  const { playerKey, adoptKey } = await loadPage(local);
  playerKey();
  local.room = 0;
  adoptKey(OTHER_KEY);
  expect(playerKey()).toBe(OTHER_KEY);
});
