import { beforeAll, expect, test } from 'vitest';
import { clientMessage, type ServerMessage } from '#protocol/index.ts';
import { t as translate } from '#web/lib/text/wording.ts';
import { CATALOGUE, LEFT_OUT } from './catalogue.ts';
import { isIn, isInSchemas, parsePath } from './paths.ts';
import { SCENES } from './scenes.ts';

const leftOut = Object.values(LEFT_OUT).flat();
const carried = CATALOGUE.filter(
  (path) => !leftOut.includes(path) && !leftOut.includes(parsePath(path).type),
);

let requests: Record<string, unknown>[];
/** Each has been parsed against its schema as it arrived. */
let pushes: ServerMessage[];

beforeAll(() => {
  const clients = SCENES.flatMap((scene) => scene());
  requests = clients.flatMap((client) =>
    client.sent.filter(({ t, rid }) => t === 'b.progress' || client.answerTo(Number(rid)) === 'OK'),
  );
  pushes = clients.flatMap(({ frames }) => frames);
});

test('every message and field that is carried is seen in accepted requests or in what the room sends', () => {
  const traffic = [...requests, ...pushes];
  expect(carried.filter((path) => !isIn(traffic, path))).toEqual([]);
});

test('the schemas keep every field of those requests', () => {
  for (const { rid: _rid, ...request } of requests)
    expect(clientMessage.parse(request)).toMatchObject(request);
});

test('the schemas have all that is carried, and nothing that is listed as left out', () => {
  // A request's `rid` is read from its envelope.
  expect(CATALOGUE.filter(isInSchemas)).toEqual(carried.filter((path) => path !== 'room.create/rid'));
  expect(CATALOGUE).toEqual(expect.arrayContaining(leftOut));
});

test('each ticker and toast brings the parameters that its sentence needs', () => {
  const texts = pushes.flatMap((push) => (push.t === 'm.ticker' || push.t === 'm.toast' ? push.text : []));
  expect(texts.map(({ key }) => key)).toContain('match.ticker.leaderDamage');
  for (const { key, params = {} } of texts) {
    // The fixtures' ids have no names, so a figure stands in for every parameter.
    const figures = Object.fromEntries(Object.keys(params).map((name) => [name, 1]));
    expect(translate(key, figures)).not.toMatch(/\{\{|^match\./);
  }
});
