<script lang="ts">
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  /** A path for `Icon`: pieces on a grid. */
  const GLYPH =
    'M40 40h128v128H40zm152 152h128v128H192zM40 344h128v128H40zm304-152h128v128H344zM232 80h48v48h-48zm152 0h48v48h-48zM80 232h48v48H80zm152 152h48v48h-48zm152 0h48v48h-48z';
  const load = () => import('./FormationsDialog.svelte');
  const onclose = (): void => void (open = false);
  let open = $state(false);
</script>

<Button
  size="square"
  captioned
  aria-label={t('ui.formations.title')}
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  <Icon path={GLYPH} /><Caption words={t('ui.caption.formations')} />
</Button>
{#if open}<LazyDialog title={t('ui.formations.title')} {load} props={{ onclose }} />{/if}
