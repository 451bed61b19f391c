// Shortens the specs that a socket is about to be sent. A round's specs repeat each other, and the bonds of `m.public`.
import type { ServerMessageOf } from '#protocol/index.ts';
import type { Peer } from '../runtime/event-context.ts';
import { bring, diffObjects, put, type Json, type JsonObject, type Op } from './diff.ts';
import type { ShownView } from './patches.ts';

type Entrant = JsonObject & { playerId: string; bonds?: Json[] };
type Spec = JsonObject & { players: Entrant[]; linked?: Spec };

/** A spec that the client holds, and where. */
interface Model {
  path: string;
  spec: Spec;
}

const asJson = <Shape>(value: object): Shape => JSON.parse(JSON.stringify(value)) as Shape;

/** Takes out each player's bonds where those of `m.public` make a shorter start, and gives what puts them back. */
function borrowBonds({ players, linked }: Spec, path: string, known: readonly Entrant[]): Op[] {
  const copies = players.flatMap((player, index) => {
    const at = known.findIndex(({ playerId }) => playerId === player.playerId);
    const [{ bonds = [] }, shown = []] = [player, known[at]?.bonds];
    const to = `${path}/players/${index}`;
    const ops = [
      bring('copy', `/m.public/players/${at}/bonds`, `${to}/bonds`),
      ...diffObjects({ bonds: shown }, { bonds }, to),
    ];
    if (ops.join().length >= JSON.stringify(bonds).length) return [];
    delete player.bonds;
    return ops;
  });
  return linked ? [...copies, ...borrowBonds(linked, `${path}/linked`, known)] : copies;
}

function opsToAdd(spec: Spec, path: string, known: readonly Entrant[], model?: Model): Op[] {
  if (model && model.spec.battleId === spec.battleId) return [bring('copy', model.path, path)];
  const rest = asJson<Spec>(spec);
  const bonds = borrowBonds(rest, path, known);
  if (!model) return [put('add', path, rest), ...bonds];
  return [bring('copy', model.path, path), ...diffObjects(model.spec, rest, path), ...bonds];
}

const frameOf = (bare: JsonObject, specs: Op[]): string =>
  `{"t":"b.patch","ops":[${[put('add', '/message', bare), ...specs].join()}]}`;

function overviewFrame(
  overview: ServerMessageOf<'b.overview'>,
  known: readonly Entrant[],
  own?: Model,
): string {
  const bare = asJson<JsonObject & { battles: { spec?: Spec }[] }>(overview);
  let model = own;
  const ops = bare.battles.flatMap((battle, index) => {
    const { spec } = battle;
    if (!spec) return [];
    delete battle.spec;
    const path = `/message/battles/${index}/spec`;
    const added = opsToAdd(spec, path, known, model);
    model ??= { path, spec };
    return added;
  });
  return frameOf(bare, ops);
}

/** For a client that takes both patches and the overview, once its views are queued. */
export function patchBattles(peer: Peer, match: ShownView | undefined): void {
  const { held, overview } = peer.attachment;
  if (!overview || !match || held?.['m.public'] !== match.digest) return;
  const known = (): Entrant[] => match.value.players as Entrant[];
  let started: Model | undefined;
  peer.before = peer.before.map((message) => {
    if (typeof message === 'string') return message;
    if (message.t === 'b.overview' && message.battles.some(({ spec }) => spec))
      return overviewFrame(message, known(), started);
    if (message.t !== 'b.start') return message;
    const { spec, ...bare } = asJson<JsonObject & { spec: Spec }>(message);
    started = { path: '/b.start/spec', spec };
    return frameOf(bare, opsToAdd(spec, '/message/spec', known()));
  });
}
