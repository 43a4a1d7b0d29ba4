import path from 'node:path';
import { downloadDesktop, runDesktopTests } from '../../scripts/tools/desktop';
import { createTemporaryFolder } from '../support/temporaryFolder';
import { bundleSuite } from './bundle';
import { judgeReport } from './report';

async function main(): Promise<void> {
  const home = createTemporaryFolder();
  const report = path.join(home, 'report.json');
  const env = { FIFTEEN_TEST_REPORT: report };
  runDesktopTests(await downloadDesktop(), { suite: bundleSuite(), home, env });
  judgeReport(report);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
