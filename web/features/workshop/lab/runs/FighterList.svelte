<!-- Everyone in the running battle, so that a keyboard or a thumb can pick any of them. -->
<script lang="ts">
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import type { Playback } from '#web/features/workshop/playback/playback.svelte.ts';
  import { entriesIn } from '#web/lib/entries.ts';
  import { t, word } from '#web/features/workshop/wording.ts';
  import { unitName } from './buff-text.ts';
  import { liveField } from './live-field.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import ListRow from '../ListRow.svelte';

  const { playback }: { playback: Playback } = $props();
  const lab = getLab();

  const sides = $derived.by(() => {
    const field = liveField(playback);
    const rows = (field?.units ?? [])
      .filter((unit) => (unit.isAlly ? unit.role.kind !== 'device' : unit.alive))
      .map((unit) => {
        const { id, defId, isAlly, alive, hp, maxHp } = unit;
        const operator = unit.isAlly && unit.role.kind === 'operator' ? unit.role : null;
        const life = { hp: Math.ceil(hp), max: Math.ceil(maxHp) };
        const line = alive ? t('ui.lab.fighters.life', life) : t('ui.lab.fighters.down');
        return { id, defId, isAlly, operator, line, name: word(unitName(unit)) };
      });
    return { allies: rows.filter(({ isAlly }) => isAlly), enemies: rows.filter(({ isAlly }) => !isAlly) };
  });
</script>

<p class="small-print">{t('ui.lab.fighters.hint')}</p>
{#each entriesIn(sides) as [side, rows] (side)}
  {#if rows.length > 0}<h2 class="heading subheading">{t(`ui.lab.fighters.${side}`)}</h2>{/if}
  {#each rows as { id, defId, operator, name, line } (id)}
    <ListRow {name} {line} onclick={() => (lab.controls.focus = { what: 'unit', id })}>
      {#snippet picture()}
        {#if operator}
          <Picture
            kind="chess"
            id={defId}
            tier={operator.def.tier}
            golden={operator.spec.golden}
            crop="face"
          />
        {:else}
          <Picture kind="figure" id={defId} />
        {/if}
      {/snippet}
    </ListRow>
  {/each}
{/each}
