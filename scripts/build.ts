import { buildTargets, isStale, TARGETS, type Target } from './buildTargets';

const all = Object.keys(TARGETS) as Target[];
await buildTargets(process.argv.includes('--if-stale') ? all.filter(isStale) : all);
