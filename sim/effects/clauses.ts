// Clauses such as "gains 3 SP", and how several share a verb, a duration or a bound.
import { text, type Text, type TextParam } from '../text.ts';

const DURING = 'battle.during';
const BOUNDED = 'battle.bounded';
const PRONOUNS = ['battle.who.it', 'battle.who.them'];

export const during = (clause: Text, seconds: TextParam): Text =>
  seconds === Infinity ? clause : text(DURING, { clause, seconds });

/** A clause with a rider, such as "up to 12 a battle", which a rule says after its trigger if it can. */
export const bounded = (clause: Text, bound: Text): Text => text(BOUNDED, { clause, bound });

export const describeTimes = (count: number): Text =>
  count === 2 ? text('battle.twice') : text('battle.times', { count });

export const isPronoun = (target: Text): boolean => PRONOUNS.includes(target.key);

export const areAlike = (params: readonly (TextParam | undefined)[]): boolean =>
  new Set(params.map((param) => JSON.stringify(param))).size === 1;

const partOf = (clause: Text, name: string): Text | undefined => clause.params?.[name] as Text | undefined;

/** A clause whose `what` may share its verb with a neighbour's. */
interface Predicate {
  verb: Text;
  what: Text[];
  seconds: TextParam;
}

function predicateOf(clause: Text): Predicate {
  const isTimed = clause.key === DURING;
  const verb = (isTimed && partOf(clause, 'clause')) || clause;
  const seconds = (isTimed && clause.params?.seconds) || Infinity;
  return { verb, what: [partOf(verb, 'what') ?? []].flat(), seconds };
}

function continues(first: Predicate, next: Predicate): boolean {
  if (first.what.length === 0 || first.verb.key !== next.verb.key.replace(/Again$/, '')) return false;
  const target = partOf(next.verb, 'target');
  return !target || isPronoun(target) || areAlike([target, partOf(first.verb, 'target')]);
}

function underOneVerb(first: Predicate, others: Predicate[]): Text {
  const all = [first, ...others];
  const saying = (what: Text[]): Text => text(first.verb.key, { ...first.verb.params, what });
  if (areAlike(all.map(({ seconds }) => seconds)))
    return during(saying(all.flatMap(({ what }) => what)), first.seconds);
  // What has no duration goes first, or it would read as part of the one before.
  return saying([
    ...all.flatMap(({ what, seconds }) => (seconds === Infinity ? what : [])),
    ...all.flatMap(({ what, seconds }) =>
      seconds === Infinity ? [] : text('battle.lasting', { what, seconds }),
    ),
  ]);
}

/** "Inflicts A on it and inflicts B on it" becomes "inflicts A and B on it". */
export function shareVerbs(clauses: readonly Text[]): Text[] {
  const groups: { clause: Text; first: Predicate; others: Predicate[] }[] = [];
  for (const clause of clauses) {
    const predicate = predicateOf(clause);
    const group = groups.at(-1);
    if (group && continues(group.first, predicate)) group.others.push(predicate);
    else groups.push({ clause, first: predicate, others: [] });
  }
  return groups.map(({ clause, first, others }) =>
    others.length > 0 ? underOneVerb(first, others) : clause,
  );
}

/** Takes the bound off the last clause, and off the others if they have the same. */
export function liftBound(clauses: readonly Text[]): { clauses: readonly Text[]; bounds: Text[] } {
  const bounds = clauses.flatMap((clause) => (clause.key === BOUNDED && partOf(clause, 'bound')) || []);
  if (clauses.at(-1)?.key !== BOUNDED || !areAlike(bounds)) return { clauses, bounds: [] };
  return {
    clauses: clauses.map((clause) => (clause.key === BOUNDED && partOf(clause, 'clause')) || clause),
    bounds: bounds.slice(0, 1),
  };
}
