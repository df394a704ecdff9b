judge_module(grade HOT USES problem lang)
set_property(TARGET judge_grade APPEND PROPERTY COMPILE_DEFINITIONS JUDGE_VERSION="${PROJECT_VERSION}")
