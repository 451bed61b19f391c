// What content and the site import. The effects that act between battles are in `prep/index.ts`.

// What an effect is, and how one is put together.
export * from './effect.ts';
export * from './lasting.ts';
export * from './listeners.ts';
export * from './parts.ts';
export * from './rules.ts';
export * from './skills.ts';
export * from './values.ts';

// The text of cards.
export * from './cards.ts';
export * from './clauses.ts';
export * from './rule-text.ts';
export * from './sentences.ts';
export * from './states.ts';
export * from './tile-cards.ts';

// When a rule runs.
export * from './triggers/holder.ts';
export * from './triggers/others.ts';
export * from './triggers/time.ts';

// Whether it runs.
export * from './conditions/frequency.ts';
export * from './conditions/holder.ts';
export * from './conditions/target.ts';
export * from './conditions/team.ts';

// Whom it acts on.
export * from './selectors/allies.ts';
export * from './selectors/basic.ts';
export * from './selectors/enemies.ts';

// What it does.
export * from './actions/buffs.ts';
export * from './actions/damage.ts';
export * from './actions/healing.ts';
export * from './actions/movement.ts';
export * from './actions/resources.ts';
export * from './actions/shields.ts';
export * from './actions/summons.ts';
export * from './actions/zones.ts';

// Whole effects that need no trigger.
export * from './passives/auras.ts';
export * from './passives/damage.ts';
export * from './passives/healing.ts';
export * from './passives/sharing.ts';
export * from './passives/stats.ts';
export * from './passives/survival.ts';

// What only enemies use.
export * from './enemy/attacks.ts';
export * from './enemy/defences.ts';
export * from './enemy/forms.ts';
export * from './enemy/leader-parts.ts';
export * from './enemy/moves.ts';
export * from './enemy/offspring.ts';
export * from './enemy/selectors.ts';
export * from './enemy/triggers.ts';
