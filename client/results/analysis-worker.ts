import { expose } from 'comlink';
import { analyseAgreement } from '../../server/report/agreement.ts';

expose(analyseAgreement);
