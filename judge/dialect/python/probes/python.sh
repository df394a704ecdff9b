# shellcheck shell=sh
# CPython or PyPy, perhaps in a virtual environment.
facts=$("$1" -I -c '
import os, site, sys, sysconfig
library = os.path.dirname(os.__file__)
print("python=" + os.path.realpath(sys.executable))
print("library=" + library)
print("version=%d.%d.%d" % sys.version_info[:3])
folders = [folder for folder in sys.path if "/lib/py" in folder or "/lib64/py" in folder]
# Other folders on its path come from projects installed for development, and belong to the user.
for folder in sys.path:
    if folder not in folders and os.path.isdir(folder):
        print("search=" + folder)
# What pip install --user adds, which -I hides.
user = site.getusersitepackages()
if sys.prefix == sys.base_prefix and user:
    print("stamp=" + user)
    folders[:0] = [user] if os.path.isdir(user) else []
print("packages=" + ":".join(folder for folder in folders if folder.endswith("-packages")))
for folder in folders + (sysconfig.get_config_var("TZPATH") or "").split(":"):
    print("folder=" + folder)
modules = {name.partition(".")[0] for name in os.listdir(library)}
for name in sorted(modules.union(getattr(sys, "stdlib_module_names", ["math"]))):
    print("module=" + name)
')
fact() { printf '%s\n' "$facts" | sed -n "s/^$1=//p"; }
printf '%s\n' "$facts"
python=$(fact python)
tool "$python"
say bin "$(dirname "$python")"
reads "$(dirname "$python")/python3"
fact folder | reads_each
libraries_of "$(fact library)"/lib-dynload/_ctypes.* "$(fact library)"/lib-dynload/zlib.*
