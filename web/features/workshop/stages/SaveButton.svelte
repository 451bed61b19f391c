<script lang="ts">
  import type { NamedStage } from '#protocol/stage.ts';
  import { text } from '#sim/text.ts';
  import { ask } from '#web/lib/state/question.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t } from '../wording.ts';
  import { sameStage } from './history.ts';
  import { savedStages } from './saved.ts';

  const {
    stage,
    playable,
    onsaved,
  }: { stage: NamedStage; playable: boolean; onsaved: (name: string) => void } = $props();
  const namesake = $derived(savedStages.named(stage.name));
  const isSaved = $derived(namesake !== undefined && sameStage(namesake, stage));

  async function save(): Promise<void> {
    savedStages.refresh();
    // Read first: once it is taken, an unnamed stage is offered the next number.
    const toSave = stage;
    const { name } = toSave;
    if (namesake && !isSaved && !(await ask('ui.stages.replace', { name }))) return;
    const failure = savedStages.put(toSave);
    if (failure) return;
    toasts.show('info', text('ui.stages.savedAs', { name }));
    onsaved(name);
  }
</script>

<Button look={isSaved ? 'plain' : 'primary'} disabled={!playable} onclick={save}>
  {#if isSaved}<Icon name="check" />{/if}{t(isSaved ? 'ui.stages.saved' : 'ui.stages.save')}
</Button>
