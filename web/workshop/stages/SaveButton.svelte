<script lang="ts">
  import type { NamedStage } from '#room/protocol/stage.ts';
  import { text } from '#sim/text.ts';
  import { toasts } from '#web/state/toasts.svelte.ts';
  import Button from '#web/ui/Button.svelte';
  import Icon from '#web/ui/Icon.svelte';
  import { t } from '../wording.ts';
  import Confirm from './Confirm.svelte';
  import { sameStage } from './history.ts';
  import { MOST_SAVED, savedStages, saveStage } from './saved.svelte.ts';

  const {
    stage,
    playable,
    onsaved,
  }: { stage: NamedStage; playable: boolean; onsaved: (name: string) => void } = $props();
  const namesake = $derived(savedStages().find(({ name }) => name === stage.name));
  const isSaved = $derived(namesake !== undefined && sameStage(namesake, stage));
  let asking = $state(false);

  function save(): void {
    // Read first: once it is taken, an unnamed stage is offered the next number.
    const { name } = stage;
    if (!saveStage(stage)) return toasts.show('warn', text('ui.stages.full', { most: MOST_SAVED }));
    toasts.show('info', text('ui.stages.savedAs', { name }));
    onsaved(name);
  }
</script>

<Button
  look={isSaved ? 'plain' : 'primary'}
  disabled={!playable}
  onclick={() => (namesake && !isSaved ? (asking = true) : save())}
>
  {#if isSaved}<Icon name="check" />{/if}{t(isSaved ? 'ui.stages.saved' : 'ui.stages.save')}
</Button>
{#if asking}<Confirm
    action="replace"
    name={stage.name}
    onconfirm={save}
    onclose={() => (asking = false)}
  />{/if}
