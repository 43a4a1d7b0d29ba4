import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createTemporaryFolder } from '../support/temporaryFolder';
import { fifteen } from './fifteen';

const sample = (name: string) => path.join(__dirname, '../fixtures/marks', name);

describe('the samples of what is hard to mark', () => {
  for (const row of readFileSync(sample('expected.tsv'), 'utf8').trim().split('\n').slice(1)) {
    const [command, status, pattern] = row.split('\t');
    it(command, () => {
      const result = fifteen(
        command.split(' ').map((word) => (word.includes('.') ? sample(word) : word)),
      );
      assert.match(result.stdout + result.stderr, new RegExp(pattern, 's'));
      assert.equal(result.status, Number(status));
    });
  }
});

describe('fifteen check with an answer that is also the name of a file', () => {
  it('asks which is meant, and takes either when told', () => {
    const cwd = createTemporaryFolder();
    const check = (answer: string) => fifteen(['check', '-', answer], '1 2 3/4 5 6/0 7 8', cwd);
    for (const name of ['17', 'lu']) {
      writeFileSync(path.join(cwd, name), 'Tiles: 7 8');
      assert.match(check(name).stderr, /both an answer and the name of a file/);
      assert.equal(check(name).status, 2);
      assert.equal(check(`./${name}`).status, 0);
      assert.equal(check(`${name} `).status, 1);
    }
  });
});

describe('fifteen check with a file for each student', () => {
  const boards = sample('three-boards.txt');
  let files: string[];

  before(() => {
    const folder = createTemporaryFolder();
    const texts = {
      'ann.txt': 'URDD\nURDDR\nLLDRR\n',
      'bob.txt': 'UDURDD\nURDDL\n',
      'cy.txt': 'URDD\nUR\x1bDR\nLLDRR\n',
      'empty.txt': '',
    };
    files = [...Object.keys(texts), 'photo.png', 'folder', 'absent.txt'].map((name) =>
      path.join(folder, name),
    );
    Object.values(texts).forEach((text, at) => writeFileSync(files[at], text));
    copyFileSync(path.join(__dirname, '../../media/icon.png'), files[4]);
    mkdirSync(files[5]);
  });

  it('prints a line for each file, and a bad file costs only its own', () => {
    const { status, lines } = fifteen(['check', boards, ...files]);
    const expected = [
      /ann\.txt: 3 right, 0 wrong, 0 missing, 0 not marked\.$/,
      /bob\.txt: 1 right, 1 wrong, 1 missing, 0 not marked\. Board 2: .* Board 3: There is no answer/,
      /cy\.txt: 2 right, 0 wrong, 0 missing, 1 not marked\. Board 2: "UR\ufffdDR" on line 2/,
      /empty\.txt: 0 right, 0 wrong, 3 missing, 0 not marked\. Boards 1, 2 and 3: There is no answer/,
      /photo\.png: 0 right, 0 wrong, 0 missing, 3 not marked\. .*not text/,
      /folder: .*3 not marked.*it is a folder/,
      /absent\.txt: .*3 not marked.*no such file/,
    ];
    assert.deepEqual([status, lines.length], [1, expected.length]);
    expected.forEach((pattern, at) => assert.match(lines[at], pattern));
  });

  it('prints JSON for each file and board, with --shortest in `right`', () => {
    const { lines } = fifteen(['check', boards, files[1], files[4], '--json', '--shortest']);
    assert.deepEqual(
      lines.map((line) => JSON.parse(line)).map(({ file, board, right }) => [file, board, right]),
      [
        ...[false, false, null].map((right, at) => [files[1], at + 1, right]),
        ...[1, 2, 3].map((board) => [files[4], board, null]),
      ],
    );
  });

  it('expands a star itself, since the shells of Windows do not', () => {
    const namesFor = (pattern: string) =>
      fifteen(['check', boards, path.join(path.dirname(files[0]), pattern)]).lines.map((line) =>
        path.basename(line.slice(0, line.indexOf(': '))),
      );
    const texts = ['ann.txt', 'bob.txt', 'cy.txt', 'empty.txt'];
    assert.deepEqual(namesFor('*.txt'), texts);
    assert.deepEqual(namesFor('*'), [...texts, 'folder', 'photo.png']);
    assert.match(
      fifteen(['check', boards, 'absent/*']).stderr,
      /"absent\/\*": there is no such file/,
    );
  });

  it('exits with 0 only when every answer is right', () => {
    const status = (file: string) => fifteen(['check', boards, files[0], file]).status;
    assert.deepEqual([files[0], files[2], files[3]].map(status), [0, 1, 1]);
  });

  it("shows a file's name as text, on one line", () => {
    const { lines } = fifteen(['check', boards, files[0], 'a\x1b[2J\nb']);
    assert.equal(lines.length, 2);
    assert.match(lines[1], /^a\ufffd\[2J\ufffdb: /);
  });
});
