# How the folders under judge/ become one library, and a test program each.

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

add_library(judge_libraries INTERFACE)
target_compile_definitions(judge_libraries INTERFACE JUDGE_VERSION="${PROJECT_VERSION}")
add_library(judge_core STATIC)
target_link_libraries(judge_core PUBLIC judge_libraries)

# judge_group(NAME OPTIMISATION modules...)
# Most of a module's compile time goes to templates that the others need too, so several are
# compiled as one file. Each module's sources then go to the target ${MODULE_objects}.
macro(judge_group group optimisation)
  add_library(judge_${group} OBJECT)
  judge_configure(judge_${group})
  set_target_properties(judge_${group} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(JUDGE_SANITIZE)
    # Optimising instrumented code takes longer than it saves in the tests.
    target_compile_options(judge_${group} PRIVATE -O0)
  else()
    target_compile_options(judge_${group} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  endif()
  target_link_libraries(judge_${group} PRIVATE judge_libraries)
  target_link_libraries(judge_core PRIVATE judge_${group})
  foreach(module ${ARGN})
    set(${module}_objects judge_${group})
  endforeach()
endmacro()

# Optimising doubles the time of a first build, so only what works on every byte or input gets it.
# The slowest groups come first.
judge_group(commands -Og exam explain scale grading verify exporter report cli)
judge_group(values -O3 spec)
judge_group(bytes -O2 base check inputs search)
judge_group(building -Og exec dialect toolchain)
judge_group(reading -Og problem formats statement workspace)

# judge_module(NAME [NESTED] [LIBRARIES targets...] [APART files...] [EXCLUDE files...])
# Adds the folder's sources to the library, and makes NAME_test of its *_test.cpp files. NESTED adds
# those of the folders inside it. Files APART have heavy headers, and are compiled by themselves.
function(judge_module name)
  cmake_parse_arguments(module "NESTED" "" "LIBRARIES;APART;EXCLUDE" ${ARGN})
  if(module_NESTED)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(FILTER sources EXCLUDE REGEX "/(runtime|support|testdata)/")
  else()
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(REMOVE_ITEM sources ${tests} ${module_EXCLUDE} ${module_APART} "")

  set(unit all)
  if(JUDGE_BY_MODULE)
    set(unit ${name})
  endif()
  list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  target_sources(${${name}_objects} PRIVATE ${sources} ${module_APART})
  set_source_files_properties(${sources} TARGET_DIRECTORY ${${name}_objects}
                              PROPERTIES UNITY_GROUP ${unit})
  target_link_libraries(judge_libraries INTERFACE ${module_LIBRARIES})

  if(JUDGE_TESTS AND tests)
    add_executable(${name}_test ${tests})
    judge_configure(${name}_test)
    # Optimising test bodies costs far more time than it saves.
    target_compile_options(${name}_test PRIVATE -O0)
    target_link_libraries(${name}_test PRIVATE judge_core judge_testing GTest::gmock_main)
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
  target_sources(${${module}_objects} PRIVATE "${generated}")
  set_source_files_properties("${generated}" TARGET_DIRECTORY ${${module}_objects}
                              PROPERTIES OBJECT_DEPENDS "${paths}")
endfunction()
