// Rewards and stakes.
import type { Modifiers } from '#sim/battle/units/modifiers.ts';
import { forAll, passive, type Expiry } from '#sim/effects/index.ts';
import { addLayers, lasts, topBond, type PrepAction, type PrepEffect } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';

function payoff({ text: action, gainsLayers, run }: PrepAction): PrepEffect {
  return { phase: 'prep', gainsLayers, describe: () => action, on: { picked: run } };
}

/** A negative amount lowers the next income. */
export const funds = (amount: number): PrepEffect =>
  payoff({
    text: text(amount > 0 ? 'challenge.pay.funds' : 'challenge.pay.lessFunds', { count: Math.abs(amount) }),
    run: ({ player }) => void (player.pendingFunds += amount),
  });

export const layers = (count: number): PrepEffect =>
  payoff({ ...addLayers({ to: topBond, amount: count }), text: text('challenge.pay.layers', { count }) });

export const loseLp = (count: number): PrepEffect =>
  payoff({
    text: text('challenge.pay.lp', { count }),
    run({ player }) {
      const loss = Math.min(count, player.lp - 1);
      player.lp -= loss;
      player.stats.lpLost += loss;
    },
  });

export const boon = (expiry: Expiry, mods: Modifiers): PrepEffect =>
  lasts({ key: 'reward', from: 'picked', expiry }, forAll(passive(mods)));

export const bane = (expiry: Expiry, mods: Modifiers): PrepEffect =>
  lasts({ key: 'stake', from: 'picked', expiry }, forAll(passive(mods)));
