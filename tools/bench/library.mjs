// Calls one feature of the built library twice. The second call is what a program pays once halo's code is loaded.
import { rmSync } from 'node:fs';
import * as halo from '../../dist/index.js';

const OUT = 'library-out';
const FEATURES = {
  read: async (target) => halo.renderJson(await halo.audit(target, { cache: false })),
  survey: (folder) => halo.survey(folder, { out: OUT, cache: false }),
  render: async (file, format) => halo.render(await halo.openAudit(file), { format }),
  diff: async (old, now) => halo.renderDiff(halo.diffAudits(await halo.loadAudit(old), await halo.loadAudit(now))),
  init: (repo) => halo.initCase(repo, { out: OUT, cache: false }),
  async report(file) {
    const ledger = await halo.openLedger(file, { create: false });
    halo.renderTrace(halo.judgeAgent(ledger, 'bench'), 'md');
    ledger.close();
  },
};

const [feature, ...args] = process.argv.slice(2);
for (const call of ['first call', 'second call']) {
  rmSync(OUT, { recursive: true, force: true });
  const start = performance.now();
  await FEATURES[feature](...args);
  performance.measure(call, { start });
}
