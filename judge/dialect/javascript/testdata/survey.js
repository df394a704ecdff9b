// Uses each part of Node's library that touches the system, and prints what it finds.
const fs = require('fs'), os = require('os'), crypto = require('crypto'), zlib = require('zlib');
const { promisify } = require('util'), { Worker } = require('worker_threads');
const top = fs.mkdtempSync('/tmp/survey');
const actions = [
  () => fs.readFileSync('/dev/stdin', 'utf8'),
  () => (process.chdir(top), fs.writeFileSync('a', 'hello'), fs.copyFileSync('a', 'b'), fs.readdirSync('.')),
  () => fs.promises.readFile(fs.realpathSync.native('b'), 'utf8'),
  () => (process.chdir('/'), fs.rmSync(top, { recursive: true }), fs.existsSync(top)),
  () => [os.cpus().length, os.totalmem(), os.userInfo().uid === process.getuid(), os.uptime() > 0],
  () => [process.memoryUsage().rss > 0, process.cpuUsage().user >= 0, process.hrtime.bigint() > 0],
  () => [crypto.randomBytes(4).length, crypto.createHash('sha256').digest('hex')],
  async () => (await promisify(zlib.gzip)('hello')).length,
  () => new Date(0).toLocaleString('ko-KR', { timeZone: 'Asia/Seoul' }) + new Date(0).toString(),
  () => new Promise((done) => setTimeout(done, 1, 'timer')),
  () => new Promise((done) => new Worker('require("worker_threads").parentPort.postMessage(7)', { eval: true }).on('message', done)),
  () => new WebAssembly.Memory({ initial: 1 }).buffer.byteLength + new SharedArrayBuffer(8).byteLength,
];
(async () => {
  for (const action of actions) console.log(`${action}:`, await (async () => action())().catch(String));
  console.log('end');
})();
