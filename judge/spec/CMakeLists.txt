judge_module(spec HOT USES base)
# The walker is many small functions that run for every value.
target_compile_options(judge_spec PRIVATE $<$<CONFIG:Release>:-O3>)
