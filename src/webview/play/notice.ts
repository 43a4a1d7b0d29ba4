import { request } from '../connection';
import { element, icon, iconButton, textButton } from '../dom';

/** Word of the build: one line, which takes no focus and moves no tile. */
export class Notice {
  readonly root = element('div', { class: 'notice', hidden: '' });

  show(text: string, succeeded: boolean | undefined): void {
    const backToCode = (): void => {
      this.hide();
      request('backToCode');
    };
    this.root.replaceChildren(
      icon(succeeded === undefined ? 'info' : succeeded ? 'pass' : 'error'),
      element('span', { title: text }, text),
      textButton('Back to Code', backToCode),
      iconButton('close', 'Dismiss', () => this.hide()),
    );
    this.root.hidden = false;
  }

  hide(): void {
    this.root.hidden = true;
  }
}
