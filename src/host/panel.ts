import {
  Disposable,
  EventEmitter,
  TabInputWebview,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
} from 'vscode';
import { type HostMessage, type PanelMessage, isPanelMessage } from '../protocol';
import { pageHtml } from './page';

export const VIEW_TYPE = 'fifteen.board';

export interface Placement {
  readonly preserveFocus?: boolean;
  /** Keeps the editor in this column in sight. */
  readonly beside?: ViewColumn;
}

export type Presence = 'closed' | 'hidden' | 'inactive' | 'active';

/** The window's one webview panel, whether or not it is open. */
export class Panel {
  private readonly received = new EventEmitter<PanelMessage>();
  readonly onMessage = this.received.event;
  private readonly moved = new EventEmitter<Presence>();
  readonly onDidChangePresence = this.moved.event;

  presence: Presence = 'closed';
  private webviewPanel?: WebviewPanel;

  constructor(private readonly extensionUri: Uri) {}

  get visible(): boolean {
    return this.presence === 'active' || this.presence === 'inactive';
  }

  show({ preserveFocus = false, beside }: Placement = {}): void {
    const panel = this.webviewPanel;
    const mustMove = beside !== undefined && (!panel || panel.viewColumn === beside);
    const viewColumn = mustMove ? ViewColumn.Beside : (panel?.viewColumn ?? ViewColumn.Active);
    if (panel) {
      panel.reveal(viewColumn, preserveFocus);
    } else {
      const dormantColumn = closeDormantTabs();
      const where = { viewColumn: (!mustMove && dormantColumn) || viewColumn, preserveFocus };
      this.attach(window.createWebviewPanel(VIEW_TYPE, 'Fifteen', where));
    }
    // VS Code confirms this later, which is too late for a move that follows at once.
    if (!this.visible) this.setPresence(preserveFocus ? 'inactive' : 'active');
  }

  /** Takes over a panel that VS Code has brought back after a reload. */
  restore(panel: WebviewPanel): void {
    if (this.webviewPanel) return void panel.dispose();
    this.attach(panel);
    this.setPresence(presenceOf(panel));
  }

  /** A hidden panel has no page. It asks for everything again when it is shown. */
  post(message: HostMessage): void {
    if (this.visible) void this.webviewPanel?.webview.postMessage(message);
  }

  dispose(): void {
    this.received.dispose();
    this.moved.dispose();
  }

  private attach(panel: WebviewPanel): void {
    const assets = Uri.joinPath(this.extensionUri, 'dist');
    this.webviewPanel = panel;
    panel.iconPath = Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.webview.options = {
      enableScripts: true,
      enableForms: false,
      localResourceRoots: [assets],
    };
    panel.webview.html = pageHtml(panel.webview, assets);
    const listeners: Disposable = Disposable.from(
      panel.webview.onDidReceiveMessage((data: unknown) => {
        if (isPanelMessage(data)) this.received.fire(data);
      }),
      panel.onDidChangeViewState(() => this.setPresence(presenceOf(panel))),
      panel.onDidDispose(() => {
        listeners.dispose();
        this.webviewPanel = undefined;
        this.setPresence('closed');
      }),
    );
  }

  private setPresence(presence: Presence): void {
    if (presence === this.presence) return;
    this.presence = presence;
    this.moved.fire(presence);
  }
}

function presenceOf(panel: WebviewPanel): Presence {
  if (!panel.visible) return 'hidden';
  return panel.active ? 'active' : 'inactive';
}

/**
 * After a reload, VS Code hands a panel back only once its tab is shown, and after a crash never.
 * Closes such tabs, so that there is still one panel, and returns the column that they were in.
 */
function closeDormantTabs(): ViewColumn | undefined {
  const tabs = window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
  // Closed only after the new panel is open, or an emptied column would vanish with it.
  if (tabs.length > 0) {
    queueMicrotask(() => void window.tabGroups.close(tabs, true).then(undefined, () => false));
  }
  return tabs.at(0)?.group.viewColumn;
}
