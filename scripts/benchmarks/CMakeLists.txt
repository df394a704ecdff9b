# scripts/bench compiles these itself, the way users would. The target only shows them to the linter.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
add_library(benchmark_programs OBJECT EXCLUDE_FROM_ALL ${programs})
