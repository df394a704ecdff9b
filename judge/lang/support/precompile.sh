# shellcheck shell=sh
# Precompiles bits/stdc++.h with the compiler and flags given. Where GCC cannot use the result,
# it reads the plain header beside it, which forwards to the real one.
set -e
mkdir out/bits
printf '#pragma GCC system_header\n#include_next <bits/stdc++.h>\n' >out/bits/stdc++.h
echo '#include <bits/stdc++.h>' >all.h
exec "$@" -x c++-header all.h -o out/bits/stdc++.h.gch
