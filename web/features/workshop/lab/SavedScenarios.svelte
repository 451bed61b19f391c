<!-- The scenarios kept by name in this browser, and the way to add the one on the board. -->
<script lang="ts">
  import { text, type Text } from '#sim/text.ts';
  import { ask } from '#web/lib/state/question.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { MOST_SAVED } from '#web/lib/storage/named-list.ts';
  import { t, word } from '../wording.ts';
  import {
    freeScenarioName,
    NAME_LENGTH,
    sameScenario,
    savedScenarios,
    workingScenario,
  } from './scenario/saved.ts';
  import type { Scenario } from './scenario/scenario.ts';

  const { onopen }: { onopen: (scenario: Scenario) => void } = $props();
  let typed = $state('');
  let news = $state.raw<{ text: Text; failed: boolean } | null>(null);
  let field: HTMLInputElement;

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    savedScenarios.refresh();
    const name = typed.trim() || freeScenarioName();
    const scenario = workingScenario.value;
    const namesake = savedScenarios.named(name);
    const replaces = namesake && !sameScenario(namesake.scenario, scenario);
    if (replaces && !(await ask('ui.lab.saved.replace', { name }))) return;
    const failure = savedScenarios.put({ name, scenario });
    news = { text: failure ?? text('ui.lab.saved.savedAs', { name }), failed: failure !== null };
    if (!failure) typed = '';
  }

  async function remove(name: string): Promise<void> {
    if (!(await ask('ui.lab.saved.delete', { name }))) return;
    const failure = savedScenarios.remove(name);
    news = failure && { text: failure, failed: true };
    // Its own button is gone.
    field.form?.querySelector('button')?.focus();
  }
</script>

<h3><small>{t('ui.lab.saved.yours', { saved: savedScenarios.value.length, most: MOST_SAVED })}</small></h3>
<form onsubmit={save}>
  <input
    class="well text-field"
    aria-label={t('ui.lab.saved.name')}
    placeholder={freeScenarioName()}
    maxlength={NAME_LENGTH}
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    bind:this={field}
    bind:value={typed}
  />
  <Button type="submit">{t('ui.lab.saved.save')}</Button>
</form>
<p class={['soft', { failed: news?.failed, unseen: !news }]} role="status">{news && word(news.text)}</p>
{#if savedScenarios.value.length > 0}
  <ul class="stack">
    {#each savedScenarios.value as { name, scenario } (name)}
      <li>
        <button type="button" class="well" onclick={() => onopen(scenario)}><bdi>{name}</bdi></button>
        <IconButton
          icon="destroy"
          label={t('ui.lab.saved.delete.named', { name })}
          onclick={() => remove(name)}
        />
      </li>
    {/each}
  </ul>
{/if}

<style>
  h3 {
    margin-bottom: -0.4rem;
    font: inherit;
  }
  form,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .well:is(button) {
    padding: 0.3rem 0.7rem;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .well:is(button):hover {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  .failed {
    color: var(--warn);
  }
</style>
