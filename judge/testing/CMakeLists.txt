if(JUDGE_TESTS)
  add_library(judge_testing STATIC support.cpp)
  judge_configure(judge_testing)
  target_compile_options(judge_testing PRIVATE -O0)
  target_link_libraries(judge_testing PUBLIC judge_core GTest::gmock)
  target_compile_definitions(judge_testing PRIVATE JUDGE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                   JUDGE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()
