import { PRACTICE } from '../examples';
import { usePage } from './support';

describe('a quick player, while the host is unheard', () => {
  const used = usePage({ motion: true });

  it('shows a move and its undo before the host has answered', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.line.holdBack(async () => {
      await player.press('ArrowUp', 'ArrowLeft');
      await player.sees('1 3 8 12/10 2 13 11/6 7 9 0/4 14 15 5', 2);
      await player.press('ControlOrMeta+z');
      await player.sees('1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5', 1);
    });
    await player.agrees('1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5', 1);
  });

  it('keeps hover armed when word of a pause comes after the click that ended it', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.configure('moveOnHover', true);
    await player.click(13);
    await player.agrees('1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5', 1);
    await player.line.holdBack(async () => {
      await player.press('p');
      await player.click(1);
    });
    await player.press('ArrowLeft');
    await player.agrees('1 3 8 12/10 2 13 11/6 7 9 0/4 14 15 5', 2);
    await player.reads(/Hover is on/);
  });

  it('applies a key that follows R or N to the game that they bring', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    await player.line.holdBack(() => player.press('r', 'ArrowLeft'));
    await player.agrees('1 3 8 12/10 2 11 0/6 7 13 9/4 14 15 5', 1);
    await player.line.holdBack(() => player.press('n', 'ControlOrMeta+z', 'ArrowUp'));
    await player.agrees('1 3 8 12/10 2 11 9/6 7 13 0/4 14 15 5', 2);
  });

  it('drops a click that is in flight when New Game arrives', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    // 13 can move on both boards, so only the game's id can tell that the click is too late.
    const next = '3 1 8 12/10 2 0 11/6 7 13 9/4 14 5 15';
    await player.line.holdBack(async () => {
      await player.run('newGame', { position: next });
      await player.click(13);
      await player.sees('1 3 8 12/10 2 13 11/6 7 0 9/4 14 15 5', 1);
    });
    await player.sees(next, 0);
    await player.click(11);
    await player.agrees('3 1 8 12/10 2 11 0/6 7 13 9/4 14 5 15', 1);
  });
});
