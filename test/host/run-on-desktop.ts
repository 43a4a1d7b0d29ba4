import path from 'node:path';
import { runTests } from '@vscode/test-electron';
import { downloadDesktop } from '../../scripts/tools/desktop';
import { root } from '../../scripts/tools/programs';
import { createTemporaryFolder } from '../support/temporaryFolder';
import { bundleSuite } from './bundle';
import { judgeReport } from './report';

async function main(): Promise<void> {
  const home = createTemporaryFolder();
  const report = path.join(home, 'report.json');
  await runTests({
    vscodeExecutablePath: await downloadDesktop(),
    extensionDevelopmentPath: root,
    extensionTestsPath: bundleSuite(),
    // Set in VS Code's own child processes, where it would make this VS Code a plain Node.
    extensionTestsEnv: { FIFTEEN_TEST_REPORT: report, ELECTRON_RUN_AS_NODE: undefined },
    launchArgs: [
      `--user-data-dir=${path.join(home, 'data')}`,
      `--extensions-dir=${path.join(home, 'extensions')}`,
    ],
  });
  judgeReport(report);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
