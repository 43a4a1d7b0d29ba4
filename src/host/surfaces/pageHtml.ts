import { Uri, type Webview, env } from 'vscode';

/** An empty page that may load one script, one style sheet, a font and pictures, all its own. */
export function pageHtml(webview: Webview, assets: Uri): string {
  const nonce = crypto.randomUUID();
  const urlOf = (name: string): string =>
    webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const policy = [
    `default-src 'none'`,
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `connect-src ${webview.cspSource}`,
    `img-src ${webview.cspSource} blob:`,
    `font-src ${webview.cspSource}`,
  ].join('; ');
  const editor = env.appName.startsWith('Cursor') ? 'cursor' : 'vscode';
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="UTF-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Fifteen</title>
    <link rel="stylesheet" href="${urlOf('webview.css')}">
  </head>
  <body data-editor="${editor}" data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <script nonce="${nonce}" src="${urlOf('webview.js')}"></script>
  </body>
</html>`;
}
