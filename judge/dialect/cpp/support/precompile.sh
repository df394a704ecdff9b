# shellcheck shell=sh
# Precompiles bits/stdc++.h with the compiler and flags given. Where GCC cannot use the result,
# it reads the plain header beside it, which forwards to the real one.
set -e
mkdir out/bits
printf '#pragma GCC system_header\n#include_next <bits/stdc++.h>\n' >out/bits/stdc++.h
precompiled=out/bits/stdc++.h.gch
"$@" -x c++-header support/warm-strings.h -o $precompiled && exit
# Some flags, such as a sanitizer's, keep strings out of constant expressions.
echo '#include <bits/stdc++.h>' >plain.h
exec "$@" -x c++-header plain.h -o $precompiled
