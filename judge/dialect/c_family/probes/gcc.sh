# shellcheck shell=sh
# gcc or g++: its headers and libraries, and the fastest linker that works with it.
# What these name is the user's, and must not pass for the compiler's own.
unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH
trial=${scratch:?}/trial
case $1 in *++*) syntax=c++ ;; *) syntax=c ;; esac
report=$("$1" -x $syntax -E -v /dev/null 2>&1) || fail "$report"

# Behind a wrapper such as ccache, GCC still tells its own name.
compiler=$(echo "$report" | sed -n 's/^COLLECT_GCC=//p' | head -n 1)
tuning=
if [ -n "$compiler" ]; then
  compiler=$(readlink -f "$(command -v "$compiler")")
  # A collection of garbage would touch every page of the precompiled header.
  tuning=--param=ggc-min-heapsize=524288
else
  compiler=$1
fi
tool "$compiler"
say tuning "$tuning"
"$compiler" -dumpfullversion -dumpversion | version
echo "$report" | sed -n '/^#include <...>/,/^End of search/s/^ //p' | reads_each
"$compiler" -print-search-dirs | sed -n 's/^[a-z]*: =\{0,1\}//p' | tr : '\n' | reads_each
for helper in cc1 cc1plus as ld; do
  program=$(command -v "$("$compiler" -print-prog-name=$helper)") || continue
  reads "$program"
  say stamp "$program"
  case $helper in as | ld) say bin "$(dirname "$program")" ;; esac
done
for library in libc.a libstdc++.a; do say stamp "$("$compiler" -print-file-name=$library)"; done

# A full disk would make every trial fail, and those findings would be kept.
head -c 8000000 /dev/zero >"$trial"
# Some builds of the C++ library link statically, and then cannot start a thread.
cat >"$trial.source" <<END
#ifdef __cplusplus
#include <thread>
int main() { std::thread([] {}).join(); }
#else
int main(void) { return 0; }
#endif
END
"$compiler" -x $syntax -c "$trial.source" -o "$trial.o"
links() {
  "$compiler" "$trial.o" -o "$trial" "$@" -lm \
    -Wl,--whole-archive -lpthread -Wl,--no-whole-archive && "$trial"
} 2>/dev/null

static=
say loads ""
if links -static; then
  static=-static
else
  links || fail "it cannot link a program"
  libraries_of "$trial" | sed 's/^reads=/loads=/'
fi
say static "$static"
say linker ""
for linker in mold gold; do
  program=$(command -v ld.$linker) || continue
  links $static -fuse-ld=$linker || continue
  say linker -fuse-ld=$linker
  say bin "$(dirname "$program")"
  say stamp "$program"
  reads "$program"
  libraries_of "$program"
  break
done
