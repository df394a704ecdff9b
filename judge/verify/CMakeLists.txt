judge_module(verify)

if(JUDGE_TESTS)
  file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/problem.json")
  foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH folder)
    cmake_path(GET folder FILENAME id)
    add_test(NAME verify.bundled.${id} COMMAND judge verify "${folder}")
    set_tests_properties(verify.bundled.${id} PROPERTIES TIMEOUT 1200
                         ENVIRONMENT "JUDGE_CACHE=${PROJECT_BINARY_DIR}/test-cache")
  endforeach()
endif()
