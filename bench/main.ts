import { benchEditor } from './editor';
import { benchMethod } from './method';
import { benchReader } from './reader';
import { benchSolver } from './solver';

async function main(file?: string) {
  await benchSolver(file);
  if (file) return;
  await benchMethod();
  await benchReader();
  await benchEditor();
}

main(process.argv[2]).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
