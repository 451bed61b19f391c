<!-- A square button that shows only an icon, by its name or as a path. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { IconName } from '#web/lib/icons/names.ts';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';

  type Props = ComponentProps<typeof Button> & { label: string; icon?: IconName; path?: string };

  const { label, icon, path = '', ...attributes }: Props = $props();
</script>

<Button size="square" aria-label={label} {...attributes}>
  <Icon {...icon ? { name: icon } : { path }} />
</Button>
