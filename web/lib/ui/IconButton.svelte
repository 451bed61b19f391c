<!-- A square button that shows an icon, by its name or as a path. `captioned` puts the label under it on a phone. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { IconName } from '#web/lib/icons/names.ts';
  import Button from './Button.svelte';
  import Caption from './Caption.svelte';
  import Icon from './Icon.svelte';

  type Props = ComponentProps<typeof Button> & { label: string; icon?: IconName; path?: string };

  const { label, icon, path = '', ...attributes }: Props = $props();
</script>

<Button size="square" aria-label={label} {...attributes}>
  <Icon {...icon ? { name: icon } : { path }} />
  {#if attributes.captioned}<Caption words={label} />{/if}
</Button>
