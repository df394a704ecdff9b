judge_module(grade HOT USES problem lang)
target_compile_definitions(judge_grade PUBLIC JUDGE_VERSION="${PROJECT_VERSION}")
