# shellcheck shell=sh
# CPython or PyPy, perhaps in a virtual environment.
ask() { "$python" -I -c "import os, pkgutil, sys; $1"; }
python=$1
python=$(ask 'print(sys.executable)')
environment=$(ask 'print(sys.prefix)')/pyvenv.cfg
# A virtual environment knows itself by the path of its link to the interpreter.
if [ -e "$environment" ]; then reads "$environment"; else python=$(readlink -f "$python"); fi
tool "$python"
say bin "$(dirname "$python")"
reads "$(dirname "$python")/python3"
ask 'print(sys.version)' | version
# Other folders on its path come from projects installed for development, and are the user's own.
ask '[print(p) for p in sys.path if "/lib/py" in p or "/lib64/py" in p]' | reads_each
libraries_of "$(ask 'print(os.path.dirname(os.__file__))')"/lib-dynload/*.so
ask '[print("module=" + m.name) for m in pkgutil.iter_modules([os.path.dirname(os.__file__)])]'
ask '[print("module=" + m) for m in getattr(sys, "stdlib_module_names", ["math"])]' | sort
