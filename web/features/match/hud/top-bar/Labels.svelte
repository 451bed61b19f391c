<!-- Says that a match is no ordinary one. -->
<script lang="ts">
  import { isCustomStage, stageName } from '#sim/custom-stage.ts';
  import { changedHouseRules, type House } from '#sim/ruleset/index.ts';
  import { t, word } from '#web/lib/text/wording.ts';

  const { practice, house, stageId }: { practice?: true; house?: House; stageId: string } = $props();
</script>

{#if practice}<mark>{t('ui.room.practiceLabel')}</mark>{/if}
{#if house?.depth}<mark>{t('ui.room.depth', { depth: house.depth })}</mark>{/if}
{#if house && changedHouseRules(house).length > 0}<mark>{t('ui.room.house')}</mark>{/if}
{#if isCustomStage(stageId)}<mark>{word(stageName(stageId))}</mark>{/if}

<style>
  mark {
    padding: 0 0.6em 0.1em;
    border: 1px solid var(--ink);
    border-radius: var(--radius-pill);
    background: var(--lamp);
    color: var(--ink);
    font-size: max(11px, 0.85rem);
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
