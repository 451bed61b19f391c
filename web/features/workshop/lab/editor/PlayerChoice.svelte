<!-- Whose line-up is on show, in a battle of several players. -->
<script lang="ts">
  import Select from '#web/features/loadout/Select.svelte';
  import { t } from '#web/features/workshop/wording.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { playersOf } from '../scenario/scenario.ts';

  const lab = getLab();
  const options = $derived(
    playersOf(lab.spec).map(({ playerId, seat }) => ({
      value: playerId,
      name: t('ui.lab.seat', { n: seat + 1 }),
    })),
  );
</script>

{#if options.length > 1}
  <Select
    captioned
    label={t('ui.lab.player')}
    {options}
    value={lab.player.playerId}
    onchange={(id) => lab.showPlayer(id)}
  />
{/if}
