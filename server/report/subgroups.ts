// They are worked out beside the charts, so that only rows about groups get as far as a report.
export { subgroupsOf, type SubgroupRow } from '../study/subgroups.ts';
