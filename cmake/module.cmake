# How a folder under judge/ becomes a library with its tests.

# g++ 12 reports -Wrestrict inside std::string for correct code.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                    $<$<BOOL:${JUDGE_WERROR}>:-Werror>)
include_directories("${PROJECT_SOURCE_DIR}")

function(judge_configure target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(JUDGE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all
                           -g1 -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
endfunction()

# judge_module(NAME [HOT] [USES modules...] [LIBRARIES targets...] [EXCLUDE files...])
# Makes the library judge_NAME of the folder's sources, and NAME_test of its *_test.cpp files.
# Only HOT modules, which work on every byte or input, get -O2: it doubles the time of a first build.
function(judge_module name)
  cmake_parse_arguments(module "HOT" "" "USES;LIBRARIES;EXCLUDE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
  list(REMOVE_ITEM sources ${tests} ${module_EXCLUDE} "")
  list(TRANSFORM module_USES PREPEND judge_)

  add_library(judge_${name} STATIC ${sources})
  judge_configure(judge_${name})
  if(NOT module_HOT)
    target_compile_options(judge_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  target_link_libraries(judge_${name} PUBLIC ${module_USES} ${module_LIBRARIES})

  if(JUDGE_TESTS AND tests)
    add_executable(${name}_test ${tests})
    judge_configure(${name}_test)
    # Optimising test bodies costs far more time than it saves.
    target_compile_options(${name}_test PRIVATE -O0)
    target_link_libraries(${name}_test PRIVATE judge_${name} judge_testing GTest::gmock_main)
    gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                         DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
  endif()
endfunction()

# judge_embed(MODULE FUNCTION FILES...)
# Builds the files into the program. The module declares, in its own namespace,
#   std::span<const base::EmbeddedFile> FUNCTION();
# and each file is named by its path from the module's folder.
function(judge_embed module function)
  set(assembly "")
  set(entries "")
  set(paths "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path OUTPUT_VARIABLE name)
    list(LENGTH paths index)
    list(APPEND paths "${path}")
    set(symbol "judge_${module}_${function}_${index}")
    string(APPEND assembly
           "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n${symbol}_end: .popsection)\");\n"
           "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "    {\"${name}\", {${symbol}, ${symbol}_end}},\n")
  endforeach()
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" "${generated}" @ONLY)
  target_sources(judge_${module} PRIVATE "${generated}")
  set_source_files_properties("${generated}" PROPERTIES OBJECT_DEPENDS "${paths}"
                              SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
