# The search that chose the secret cases of yut17825, and the test that they still do their job.
add_library(yut_model STATIC board.cpp mistakes.cpp solve.cpp)
judge_configure(yut_model)
# At -O2, g++ does not vectorise the loops over the score tables unasked.
target_compile_options(yut_model PRIVATE -ftree-vectorize)
target_link_libraries(yut_model PUBLIC judge_core)

add_executable(yut_cases main.cpp)
judge_configure(yut_cases)
target_link_libraries(yut_cases PRIVATE yut_model)

add_executable(yut_cases_test yut_cases_test.cpp)
judge_configure(yut_cases_test)
target_compile_options(yut_cases_test PRIVATE -O0)
target_compile_definitions(yut_cases_test
                           PRIVATE YUT_CASES="${PROJECT_SOURCE_DIR}/problems/yut17825/cases")
target_link_libraries(yut_cases_test PRIVATE yut_model GTest::gmock_main)
gtest_discover_tests(yut_cases_test TEST_PREFIX yut_cases. DISCOVERY_MODE PRE_TEST
                     DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
