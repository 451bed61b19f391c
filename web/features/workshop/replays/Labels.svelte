<!-- What sets a match apart from an ordinary one. -->
<script lang="ts">
  import { RELEASES, RULES } from '#data/rules.generated.ts';
  import { isCustomStage } from '#sim/custom-stage.ts';
  import type { House } from '#sim/ruleset/index.ts';
  import { formatLabel, houseChanges } from '#web/features/house/house-words.ts';
  import { t } from '../wording.ts';

  interface Props {
    practice?: true;
    house?: House;
    stageId: string;
    rules: readonly string[];
  }

  const { practice, house, stageId, rules }: Props = $props();
  const changes = $derived(house ? houseChanges(house) : []);
  const format = $derived(formatLabel(house));
  const versions = $derived(
    new Set(rules.filter((each) => each !== RULES).map((each) => RELEASES.get(each))),
  );
</script>

{#if practice}<span>{t('ui.room.practiceLabel')}</span>{/if}
{#if format}<span>{format}</span>{/if}
{#if house?.depth}<span>{t('ui.room.depth', { depth: house.depth })}</span>{/if}
{#if changes.length > 0}<span title={changes.join('\n')}>{t('ui.room.house')}</span>{/if}
{#if isCustomStage(stageId)}<span>{t('ui.replays.custom')}</span>{/if}
{#each versions as version (version)}
  <span class="old">
    {version
      ? t('ui.replays.version', { version: version.replace(/\+.*/, '+') })
      : t('ui.replays.otherRules')}
  </span>
{/each}

<style>
  span {
    flex: none;
    padding: 0.15rem 0.5rem 0.2rem;
    border-radius: var(--radius-pill);
    background: var(--frost);
    color: var(--ink);
    font: 600 var(--text-s) / 1 var(--font-ui);
    white-space: nowrap;
  }
  .old {
    background: var(--paper-dark);
  }
</style>
