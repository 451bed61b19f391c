// Whose board the page shows, and on what field: the player's own, or that of someone they follow.
import { fieldsOf, type BattleSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { isLeaderField, type FieldKind, type Side } from '#sim/grid.ts';
import {
  bondViewsOf,
  HAND_SLOTS,
  TEMP_SLOTS,
  type MatchView,
  type PublicPlayer,
  type PublicView,
  type ScoutView,
} from '#sim/match/index.ts';
import type { TerrainChange } from '#sim/terrain.ts';
import type { Shown } from '#web/lib/input/controls.ts';

export interface ShownField {
  kind: FieldKind;
  /** The half of the player who is shown; the left one if they fight on neither. */
  side: Side;
  halves: { playerId: string; seat: number; side: Side; terrain?: TerrainChange[] }[];
}

export function playerIn({ players }: PublicView, id: string | null): PublicPlayer | undefined {
  return players.find(({ playerId }) => playerId === id);
}

export function roundsLeader({ round, lastRound, bossId, hiddenBossId }: PublicView): string {
  return (round > lastRound && hiddenBossId) || bossId;
}

/** Without a scouting view, as in a battle joined late, the bench is empty. */
export function teammateShown(
  content: Content,
  match: MatchView,
  player: PublicPlayer,
  latest: ScoutView | null,
): Shown {
  const { playerId, seat, bandId } = player;
  const scout = latest?.playerId === playerId ? latest : null;
  const empty = (length: number): null[] => Array.from({ length }, () => null);
  return {
    ...{ playerId, seat, bandId, deployCap: match.ruleset.limits.deployCap, playerEffects: [] },
    ...(scout?.pieces ?? { board: [], hand: empty(HAND_SLOTS), temp: empty(TEMP_SLOTS) }),
    bonds: bondViewsOf(content, match.ruleset, player.bonds),
    effects: scout?.effects ?? [],
    nextEnemies: scout?.nextEnemies ?? [],
    terrain: scout?.terrain ?? [],
    bossMate: scout?.bossMate,
  };
}

export function battleField(spec: BattleSpec, fieldId: string, shownId: string): ShownField {
  const players = fieldsOf(spec).find((field) => field.fieldId === fieldId)?.players ?? [];
  return {
    kind: spec.kind,
    side: players.find(({ playerId }) => playerId === shownId)?.side ?? 'L',
    halves: players.map(({ playerId, seat, side, terrain }) => ({ playerId, seat, side, terrain })),
  };
}

export function prepField(match: PublicView, { playerId, seat, terrain, bossMate }: Shown): ShownField {
  const planned = match.fields.find(({ players }) => players.includes(playerId))?.kind;
  const kind = planned && isLeaderField(planned) ? planned : 'normal';
  const mate = kind === 'normal' ? undefined : bossMate;
  const side = mate?.side === 'L' ? 'R' : 'L';
  const halves: ShownField['halves'] = [{ playerId, seat, side, terrain }];
  const partner = mate && playerIn(match, mate.playerId);
  if (mate && partner) {
    halves.push({ playerId: mate.playerId, seat: partner.seat, side: mate.side, terrain: mate.terrain });
  }
  return { kind, side, halves };
}
