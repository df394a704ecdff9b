// The headers that LeetCode gives a solution in C.
#pragma once

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
