// The parts of a battle's spec. They need no match, so the cards and the lab build theirs the same way.
import { createBattle, type Battle } from '../../battle/battle.ts';
import { STANDARD_DP, type BattleSpec, type BondState, type PlayerSpec } from '../../battle/spec.ts';
import type { Content } from '../../content.ts';
import { FIELD_RECTS, type FieldKind, type Side } from '../../grid.ts';
import { leaderPool, type Ruleset } from '../../ruleset/index.ts';
import { piecesIn } from '../board/holdings.ts';
import { lineupSpec } from '../board/kits.ts';
import type { PrivateView } from '../views/view-types.ts';

export type Setting = Pick<BattleSpec, 'fieldId' | 'kind' | 'modeId' | 'round' | 'stageId'> & {
  night?: boolean | undefined;
};

type Entrant = Pick<
  PrivateView,
  'playerId' | 'seat' | 'bandId' | 'board' | 'hand' | 'temp' | 'playerEffects' | 'terrain' | 'operatorsGained'
> & { bonds: readonly BondState[] };

export const frameOf = (kind: FieldKind): Pick<BattleSpec, 'kind' | 'rect' | 'flags'> => ({
  kind,
  rect: FIELD_RECTS[kind],
  flags: { layerGainsEnabled: kind === 'normal', ...STANDARD_DP },
});

/** A field with nobody on it. */
export const emptySpec = ({ fieldId, kind, modeId, round, stageId, night }: Setting): BattleSpec => ({
  ...{ v: 1, battleId: fieldId, fieldId, modeId, round, stageId, ...frameOf(kind), seed: 1, rules: '' },
  ...{ timeLimit: null, bossId: null, players: [], waveId: '', spawns: [], routes: [], enemyOverrides: {} },
  ...(night && { night }),
});

export function leaderSpec(
  ruleset: Ruleset,
  bossId: string,
  players: number,
  teamLp: number,
): Pick<BattleSpec, 'bossId' | 'boss'> {
  const pool = leaderPool(ruleset, bossId, players);
  return { bossId, boss: { poolHp: pool, poolMax: pool, teamLp } };
}

export function playerSpec(content: Content, entrant: Entrant, side: Side): PlayerSpec {
  const { playerId, seat, bandId, hand, temp, playerEffects, terrain, operatorsGained = 0 } = entrant;
  const bonds = entrant.bonds.map(({ bondId, count, active, tier, layers }) => ({
    bondId,
    count,
    active,
    tier,
    layers,
  }));
  return {
    ...{ playerId, seat, side, colOffset: 0, bonds, bandId, ...lineupSpec(content, entrant) },
    ...(playerEffects.length > 0 && { playerEffects, held: piecesIn([...hand, ...temp]).length }),
    ...(operatorsGained > 0 && { operatorsGained }),
    ...(terrain.length > 0 && { terrain: [...terrain] }),
  };
}

/** The players as a battle would find them. Its seed is not the real one, or a chance rolled at the start would show. */
export const openingOf = (content: Content, setting: Setting, players: PlayerSpec[]): Battle =>
  createBattle({ ...emptySpec(setting), players }, content);
