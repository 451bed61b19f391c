// A field's enemies by kind, so that an ability about one kind need not go through the whole crowd.
import type { Field } from '../field.ts';
import type { Enemy } from './unit.ts';

/** As `field.enemies` lists them. The answer is kept until that list changes. */
export function enemiesOfKind({ enemies, enemiesByKind }: Field, defId: string): readonly Enemy[] {
  let kind = enemiesByKind.get(defId);
  if (!kind) enemiesByKind.set(defId, (kind = enemies.filter((enemy) => enemy.defId === defId)));
  return kind;
}

export function forgetKinds({ enemiesByKind }: Field): void {
  // Clearing a map allocates, even an empty one.
  if (enemiesByKind.size > 0) enemiesByKind.clear();
}
