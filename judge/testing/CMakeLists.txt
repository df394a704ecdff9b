if(JUDGE_TESTS)
  judge_module(testing USES base LIBRARIES GTest::gmock)
  target_compile_definitions(judge_testing PRIVATE JUDGE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                   JUDGE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
endif()
