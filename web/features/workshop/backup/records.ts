// The records of local storage that a backup holds, and how each merges. Seats and the create key stay out.
import { inEnvelope, openEnvelope, type Envelope, type Opened } from '#protocol/format.ts';
import { digestOf } from '#sim/digest.ts';
import { text, type Text } from '#sim/text.ts';
import { guideRecord } from '#web/features/learn/guide/wish.svelte.ts';
import { savedFormations } from '#web/features/match/formations/saved.ts';
import { profileName, replacedBy } from '#web/features/settings/key-profiles.ts';
import { keysRecord } from '#web/features/settings/saved-keys.svelte.ts';
import { loadoutRecord } from '#web/lib/state/loadouts.svelte.ts';
import { settingsRecord } from '#web/lib/state/settings.svelte.ts';
import { folded } from '#protocol/files.ts';
import { storageProblem } from '#web/lib/storage/problems.ts';
import type { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { savedScenarios, workingScenario } from '../lab/scenario/saved.ts';
import type { NamedList } from '#web/lib/storage/named-list.ts';
import { draftRecord } from '../stages/draft.ts';
import { changed } from '../stages/history.ts';
import { savedStages } from '../stages/saved.ts';

interface Merging<Value> {
  /** What the player has that the backup has otherwise. */
  conflicts(mine: Value, theirs: Value): Text[];
  /** `replace` gives each conflict to the backup. */
  merged(mine: Value, theirs: Value, replace: boolean): Value;
}

/** A record of a backup, opened. */
export interface IncomingRecord {
  conflicts(): Text[];
  /** Why it could not be merged. It changes nothing. */
  obstacle(replace: boolean): Text | null;
  write(replace: boolean): { undo(): void } | { problem: Text };
}

export interface BackedUpRecord {
  name: string;
  exported(): { value: Envelope | null } | { problem: Text };
  open(envelope: unknown): Opened<IncomingRecord>;
}

function backedUp<Value>(record: SharedRecord<Value>, merging: Merging<Value>): BackedUpRecord {
  const { format } = record;
  const { name } = format;
  function own(): Value | null {
    record.refresh();
    return record.own;
  }

  function incoming(theirs: Value): IncomingRecord {
    const merged = (mine: Value | null, replace: boolean): Value =>
      mine === null ? theirs : merging.merged(mine, theirs, replace);
    return {
      conflicts() {
        const mine = own();
        return mine === null ? [] : merging.conflicts(mine, theirs);
      },
      obstacle(replace) {
        const fits = 'value' in openEnvelope(format, inEnvelope(format, merged(own(), replace)));
        if (record.isNewer) return storageProblem('newer', name);
        return fits ? null : storageProblem('pastLimit', name);
      },
      write(replace) {
        const before = own();
        const problem = record.save(() => merged(before, replace));
        return problem ? { problem } : { undo: () => void record.save(() => before) };
      },
    };
  }

  return {
    name,
    exported() {
      const value = own();
      if (record.isNewer) return { problem: storageProblem('newer', name) };
      return { value: value === null ? null : inEnvelope(format, value) };
    },
    open(envelope) {
      const opened = openEnvelope(format, envelope);
      return 'value' in opened ? { value: incoming(opened.value) } : opened;
    },
  };
}

const differ = (a: unknown, b: unknown): boolean => digestOf(a) !== digestOf(b);
const conflict = (kind: string, params?: Text['params']): Text => text(`ui.backup.conflict.${kind}`, params);

const whole = <Value>(kind: string): Merging<Value> => ({
  conflicts: (mine, theirs) => (differ(mine, theirs) ? [conflict(kind)] : []),
  merged: (mine, theirs, replace) => (replace ? theirs : mine),
});

function byName<Item extends { name: string }>(list: NamedList<Item>, kind: string): BackedUpRecord {
  const namesake = (items: readonly Item[], { name }: Item): Item | undefined =>
    items.find((other) => other.name === name);
  return backedUp(list, {
    conflicts: (mine, theirs) =>
      mine
        .filter((item) => differ(item, namesake(theirs, item) ?? item))
        .map(({ name }) => conflict(kind, { name })),
    merged: (mine, theirs, replace) => [
      ...mine.map((item) => (replace && namesake(theirs, item)) || item),
      ...theirs.filter((item) => !namesake(mine, item)),
    ],
  });
}

const keys = backedUp(keysRecord, {
  conflicts: (mine, theirs) =>
    replacedBy(mine, theirs).map((each) => conflict('keys', { name: profileName(each) })),
  merged(mine, theirs, replace) {
    const kept = replace ? [] : replacedBy(mine, theirs);
    const all = [...mine.profiles, ...theirs.profiles, ...kept];
    const profiles = [...new Map(all.map((each) => [folded(each.name), each])).values()];
    return { active: replace ? theirs.active : mine.active, profiles };
  },
});

const entriesClash = (mine: Record<string, unknown>, theirs: Record<string, unknown>): boolean =>
  Object.entries(theirs).some(([id, entry]) => Object.hasOwn(mine, id) && differ(mine[id], entry));
const hasPicks = ({ diy }: { diy: object }): boolean => Object.keys(diy).length > 0;

const loadout = backedUp(loadoutRecord, {
  conflicts: (mine, theirs) =>
    entriesClash(mine.loadout, theirs.loadout) ||
    entriesClash(mine.ops, theirs.ops) ||
    (hasPicks(mine) && hasPicks(theirs) && differ(mine.diy, theirs.diy))
      ? [conflict('loadout')]
      : [],
  merged(mine, theirs, replace) {
    const [first, second] = replace ? [theirs, mine] : [mine, theirs];
    return {
      loadout: { ...second.loadout, ...first.loadout },
      ops: { ...second.ops, ...first.ops },
      standIns: [...new Set([...mine.standIns, ...theirs.standIns])].sort(),
      // The slots go together, since a reserve operator may fill only one.
      diy: (hasPicks(first) ? first : second).diy,
    };
  },
});

export const RECORDS: readonly BackedUpRecord[] = [
  keys,
  loadout,
  byName(savedFormations, 'formation'),
  byName(savedStages, 'stage'),
  byName(savedScenarios, 'scenario'),
  backedUp(draftRecord, {
    conflicts: (mine, theirs) => (differ(mine.present, theirs.present) ? [conflict('draft')] : []),
    merged: (mine, theirs, replace) => (replace ? changed(mine, theirs.present) : mine),
  }),
  backedUp(workingScenario, whole('lab')),
  backedUp(guideRecord, {
    conflicts: () => [],
    merged: (mine, theirs) => ({ wanted: mine.wanted && theirs.wanted }),
  }),
  backedUp(settingsRecord, whole('settings')),
];
