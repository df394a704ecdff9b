cmake_minimum_required(VERSION 3.22)
project(judge VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Competitive-programming judge and test harness")

option(JUDGE_TESTS "Build the tests" OFF)
option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(JUDGE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(JUDGE_FUZZ "Build the libFuzzer targets; see scripts/fuzz" OFF)
option(JUDGE_UNITY "Compile many sources as one file, which reads the heavy headers once" ON)
option(JUDGE_BY_MODULE "Compile each module apart: a slower first build, and quicker edits" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
if(JUDGE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

include(cmake/module.cmake)

file(GLOB module_lists CONFIGURE_DEPENDS judge/*/CMakeLists.txt)
if(JUDGE_TESTS)
  file(GLOB tool_lists CONFIGURE_DEPENDS scripts/*/CMakeLists.txt)
endif()
foreach(list_file IN LISTS module_lists tool_lists)
  cmake_path(GET list_file PARENT_PATH module_folder)
  add_subdirectory("${module_folder}")
endforeach()

# The build folder has the shape of an installation, so the program finds its problems one way.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/judge")
foreach(folder problems solutions)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/judge/${folder}"
       SYMBOLIC)
endforeach()

include(cmake/install.cmake)
