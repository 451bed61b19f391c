import { bondsWith, lookup } from '../../content.ts';
import type { Field, Player } from '../field.ts';
import { emit } from './hooks.ts';
import { MAX_LAYERS, type BondState } from '../spec.ts';
import type { Ally, Unit } from '../units/unit.ts';

/** False if the bond is not active, unless the gain is `unconditional`, or if this battle gives no layers. */
export function addLayers(
  field: Field,
  source: Unit | null,
  player: Player,
  bondId: string,
  amount: number,
  unconditional = false,
): boolean {
  const bond = player.bonds.get(bondId);
  if (!bond || !(bond.active || unconditional) || !field.spec.flags.layerGainsEnabled) return false;
  const signal = { source, target: null, player, bondId, amount };
  if (!emit(field, 'layerGain', signal)) return false;

  const gained = Math.min(signal.amount, MAX_LAYERS - bond.layers);
  if (gained <= 0) return false;
  bond.layers += gained;
  player.layerGains[bondId] = (player.layerGains[bondId] ?? 0) + gained;
  field.visuals?.push(['layer', player.id, bondId, gained, source?.id ?? null]);
  emit(field, 'layersChanged', { source, target: null, player });
  return true;
}

/** The active bond with most layers; content order breaks a tie. */
export function topBond({ content }: Field, player: Player): BondState | undefined {
  let top: BondState | undefined;
  for (const bondId of content.bonds.keys()) {
    const bond = player.bonds.get(bondId);
    if (bond?.active && (!top || bond.layers > top.layers)) top = bond;
  }
  return top;
}

export function bondsOf({ role, field }: Ally): readonly string[] {
  return role.kind === 'operator' ? bondsWith(field.content, role.spec.id, role.spec.items) : [];
}

/** Those who enjoy a bond: its members and, for a core bond, the members of an active harmony bond. */
export function membersOf({ content }: Field, player: Player, bondId: string): Ally[] {
  const admitsGuests = lookup(content.bonds, bondId).kind === 'core';
  const admits = (id: string): boolean =>
    id === bondId ||
    (admitsGuests && content.bonds.get(id)?.harmony === true && player.bonds.get(id)?.active === true);
  return player.operators.filter((operator) => bondsOf(operator).some(admits));
}
