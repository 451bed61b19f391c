<!-- What the timeline's marks mean, and the keys. -->
<script lang="ts">
  import KeyCap from '#web/lib/ui/KeyCap.svelte';
  import { MARK_KINDS } from '#web/features/workshop/playback/marks.ts';
  import MarkShape from '#web/features/workshop/playback/MarkShape.svelte';
  import { entriesIn } from '#web/lib/entries.ts';
  import { t } from '#web/features/workshop/wording.ts';

  const KEYS = {
    play: ['Space'],
    leap: ['←', '→'],
    step: [',', '.'],
    mishap: ['[', ']'],
    speed: ['−', '+'],
    round: ['P', 'N'],
    field: ['F'],
  };
</script>

<ul class="small-print">
  {#each MARK_KINDS as kind (kind)}<li><MarkShape {kind} />{t(`ui.playback.mark.${kind}`)}</li>{/each}
</ul>
<details class="small-print">
  <summary>{t('ui.replays.keys.title')}</summary>
  <dl>
    {#each entriesIn(KEYS) as [action, names] (action)}
      <dt>
        {#each names as name (name)}<KeyCap {name} />{/each}
      </dt>
      <dd>{t(`ui.replays.keys.${action}`)}</dd>
    {/each}
  </dl>
</details>

<style>
  ul,
  li,
  dt {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  ul {
    flex-wrap: wrap;
    gap: 0.3rem 0.9rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--night-600);
  }
  summary {
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.3rem 0.6rem;
    margin-top: 0.5rem;
  }
  dt :global(kbd) {
    min-width: 1.3rem;
    background: var(--night-600);
    color: var(--text);
    font-size: var(--text-s);
    text-align: center;
  }
  @media (pointer: coarse), (--phone) {
    details {
      display: none;
    }
  }
</style>
