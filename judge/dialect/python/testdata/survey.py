"""Uses each part of Python's library that touches the system, and prints what it finds."""
import importlib
import os
import sys
from functools import lru_cache
from typing import Any


class Modules(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        if name in globals() or hasattr(__builtins__, name):
            raise KeyError(name)
        return importlib.import_module(name)


@lru_cache(None)
def depth(n: int) -> int:
    return n and depth(n - 1) + 1


def module(name: str) -> Any:
    return importlib.import_module(name)


sys.setrecursionlimit(10**6)
top = module("pathlib").Path(module("tempfile").mkdtemp(dir="/tmp"))
for line in """
open('/dev/stdin').read()
tempfile.TemporaryFile().write(b'abc'), tempfile.NamedTemporaryFile().write(b'abc')
(top / 'a').write_text('hello'), (top / 'a').touch(), shutil.copy2(top / 'a', top / 'b').name
shutil.make_archive(top / 'all', 'gztar', top, 'a')[-10:], sorted(os.listdir(top))
sqlite3.connect(top / 'db').executescript('create table t(x); insert into t values(1)').rowcount
shelve.open(str(top / 'shelf')).setdefault('a', 1)
shutil.rmtree(top), top.exists()
bz2.decompress(bz2.compress(b'a')), lzma.decompress(lzma.compress(b'a')), zlib.crc32(b'a')
hashlib.sha256(b'a').hexdigest(), hashlib.pbkdf2_hmac('sha1', b'a', b'b', 1), len(secrets.token_bytes(4))
decimal.Decimal(2).sqrt(), fractions.Fraction(1, 3), unicodedata.name('덧'), '덧'.encode('cp949')
ctypes.CDLL('libm.so.6').ilogb(ctypes.c_double(8))
zoneinfo.ZoneInfo('Asia/Seoul').utcoffset(datetime.datetime(2020, 1, 1)), time.tzname
locale.setlocale(locale.LC_ALL, 'C.UTF-8'), locale.getpreferredencoding()
bool(getpass.getuser()), pwd.getpwuid(os.getuid()).pw_uid == os.getuid(), bool(grp.getgrgid(os.getgid()))
os.cpu_count(), platform.system(), platform.machine(), len(str(uuid.uuid4()))
mimetypes.guess_type('a.pdf'), socket.getservbyname('http'), bool(socket.gethostname())
multiprocessing.Lock().acquire(), multiprocessing.Value('i', 3).value, multiprocessing.Queue().empty()
list(module('concurrent.futures').ThreadPoolExecutor(4).map(abs, [-1, -2]))
module('multiprocessing.pool').ThreadPool(2).map(abs, [-1, -2])
asyncio.run(asyncio.to_thread(abs, -3))
mmap.mmap(-1, 1 << 20).write(b'abc')
signal.setitimer(signal.ITIMER_REAL, 0), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > 0
open('/proc/self/status').readline()[:5], os.path.exists(sys.executable)
module('xml.etree.ElementTree').fromstring('<a b="1"/>').attrib
depth(100000)
numpy.linalg.inv(numpy.eye(2) * 2).tolist(), numpy.fft.fft([1, 1]).tolist(), numpy.random.rand() < 1
""".strip().splitlines():
    try:
        print(line, "->", eval(line, globals(), Modules()))
    except Exception as error:
        print(line, "raised", repr(error))
print("end")
