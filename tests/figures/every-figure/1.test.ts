import { checkShare } from './checks.ts';

checkShare(import.meta.filename);
