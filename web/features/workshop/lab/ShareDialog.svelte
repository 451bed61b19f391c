<!-- The ways in and out for a scenario: a link, a name, a file, and a fresh start. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { RULES } from '#data/rules.generated.ts';
  import { text, type Text } from '#sim/text.ts';
  import { linkTo } from '#web/lib/state/route.svelte.ts';
  import FileButtons from '#web/lib/storage/FileButtons.svelte';
  import Button from '#web/lib/ui/Button.svelte';
  import { copyText } from '#web/lib/ui/clipboard.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, wordSentences } from '../wording.ts';
  import { getLab } from './lab-state.svelte.ts';
  import { linkDetailOf } from './scenario/link.ts';
  import { checked, SCENARIO_KIND, type Reading } from './scenario/reading.ts';
  import SavedScenarios from './SavedScenarios.svelte';
  import { blankScenario } from './scenario/waves.ts';

  const { onclose }: { onclose: () => void } = $props();
  const lab = getLab();
  let link = $state('');
  let copied = $state<boolean | null>(null);
  let problem = $state.raw<Text | null>(null);

  // Made ahead, as a browser lets a page copy only during the click.
  void linkDetailOf(lab.shared).then((detail) => {
    link = location.origin + location.pathname + linkTo('lab', detail);
  });

  function take(read: Reading): void {
    if ('problem' in read) return void (problem = read.problem);
    void lab.open(read.value);
    onclose();
  }
</script>

<Dialog title={t('ui.lab.share.title')} {onclose}>
  {#if problem}<p class="problem" role="alert">{wordSentences([problem, text('ui.lab.unchanged')])}</p>{/if}
  <div class="link">
    <input
      class="well text-field"
      readonly
      aria-label={t('ui.lab.share.link')}
      value={link}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
    <Button look="primary" disabled={!link} onclick={async () => (copied = await copyText(link))}>
      <Icon name={copied ? 'check' : 'copy'} />{t('ui.lab.share.copy')}
    </Button>
  </div>
  <p class="soft" role="status">
    {t(copied === null ? 'ui.lab.share.hint' : copied ? 'ui.lab.share.copied' : 'ui.lab.share.notCopied')}
  </p>
  <SavedScenarios onopen={(scenario) => take(checked(content, scenario))} />
  {#snippet actions()}
    <FileButtons
      kind={SCENARIO_KIND}
      exported={() => lab.shared}
      onimport={(scenario) => take(checked(content, scenario))}
      onproblem={(found) => take({ problem: found })}
    />
    <Button onclick={() => take({ value: blankScenario(content, RULES) })}>{t('ui.lab.share.blank')}</Button>
  {/snippet}
</Dialog>

<style>
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  input {
    color: var(--text-soft);
    text-overflow: ellipsis;
  }
</style>
