const net = require('node:net');
const path = require('node:path');
const readline = require('node:readline');
const v8 = require('node:v8');
const vscode = require('vscode');

async function answer(line) {
  const { id, source, args } = v8.deserialize(Buffer.from(line, 'base64'));
  try {
    // tsx wraps named functions in calls to `__name`, which does not travel with their source.
    const task = new Function('__name', `return ${source}`)((named) => named);
    return JSON.stringify({ id, result: await task(vscode, ...args) });
  } catch (error) {
    return JSON.stringify({ id, error: { name: error?.name, message: error?.message ?? error } });
  }
}

exports.activate = () => {
  // Every window has its own extension host. This label tells the test which one is this page's.
  const label = vscode.window.createStatusBarItem();
  label.text = `driver-${process.pid}`;

  const server = net.createServer((socket) => {
    label.dispose();
    readline
      .createInterface({ input: socket })
      .on('line', async (line) => socket.write(`${await answer(line)}\n`))
      .on('error', () => socket.destroy());
  });
  server.listen(path.join(process.env.FIFTEEN_TEST_HOME, label.text), () => label.show());
};
