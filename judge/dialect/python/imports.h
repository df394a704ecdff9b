// The modules that Python imports from the user's folders.
#pragma once

#include "judge/dialect/dialect.h"

namespace judge::dialect {

void follow_python(Resolver& resolver, Resolver::File& file);

}  // namespace judge::dialect
