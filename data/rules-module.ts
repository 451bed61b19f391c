// The entry of the module that a release freezes.
import { ownRules } from '#sim/replay/own-rules.ts';
import { content } from './index.ts';

export default ownRules(content);
