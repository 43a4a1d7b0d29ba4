import { benchEditor } from './editor';
import { benchSolver } from './solver';

async function main(file?: string) {
  await benchSolver(file);
  if (!file) await benchEditor();
}

main(process.argv[2]).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
