# Each shared library delays the start of every command, so these are linked statically where the
# system allows it.
find_library(GUMBO_LIBRARY NAMES libgumbo.a gumbo REQUIRED)
find_library(PCRE2_LIBRARY NAMES libpcre2-8.a pcre2-8 REQUIRED)
judge_module(statement LIBRARIES ${GUMBO_LIBRARY} ${PCRE2_LIBRARY})
