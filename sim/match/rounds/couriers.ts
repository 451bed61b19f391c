// Couriers take the place of a few late walkers, and pay whoever kills them.
import type { SpawnSpec } from '../../battle/spec.ts';
import { lookup } from '../../content.ts';
import { teamEffects } from '../hooks.ts';
import { draw, drawSeveral, rollOf } from '../random.ts';
import type { Game, PlayerState } from '../state.ts';

/** The share of the spawn order that has passed before the first one may come. */
const EARLIEST = 0.6;

/** It spends no stream, so the preview and the battle agree however often the wave is asked for. */
export function withCouriers(game: Game, spawns: SpawnSpec[], owner: PlayerState): SpawnSpec[] {
  const { match, content } = game;
  const couriers = teamEffects(game).find(({ effect }) => effect.couriers)?.effect.couriers;
  if (!couriers || match.round < couriers.from) return spawns;

  let drawn = 0;
  const roll = (): number => rollOf(`${match.seed}:couriers:${match.round}:${owner.seat}:${drawn++}`);
  const units = spawns.flatMap(singles).sort((a, b) => a.time - b.time);
  const walkers = units
    .slice(Math.floor(units.length * EARLIEST))
    .filter(({ tag, enemyKey }) => !tag && lookup(content.enemies, enemyKey).motion === 'walk');
  const replaced = drawSeveral(roll, walkers, Math.floor(roll() * (couriers.most + 1)));
  for (const unit of replaced) {
    unit.enemyKey = draw(roll, couriers.enemies) ?? unit.enemyKey;
    unit.bounty = { coins: couriers.pay, ownerId: owner.playerId };
  }
  return replaced.length > 0 ? units : spawns;
}

function singles(spawn: SpawnSpec): SpawnSpec[] {
  return Array.from({ length: spawn.count }, (_, index) => ({
    ...spawn,
    time: spawn.time + index * spawn.interval,
    count: 1,
    interval: 0,
  }));
}
