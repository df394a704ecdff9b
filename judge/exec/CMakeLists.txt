find_package(Boost REQUIRED CONFIG)
set(boost_library Boost::headers)
# From 1.86, spawn.cpp has Boost.Process use std::filesystem, and headers are all it needs.
if(Boost_VERSION VERSION_LESS 1.86)
  set(Boost_USE_STATIC_LIBS ON CACHE BOOL "Link Boost statically")
  find_package(Boost REQUIRED CONFIG COMPONENTS filesystem)
  set(boost_library Boost::filesystem)
endif()
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

# Static and without the C++ library: a child's peak memory starts from its parent's.
file(GLOB supervisor_sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(supervisor ${supervisor_sources})
target_compile_options(supervisor PRIVATE -O2 -fno-exceptions -fno-rtti)
target_link_options(supervisor PRIVATE -static -s)
set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                      UNITY_BUILD ${JUDGE_UNITY})

judge_module(exec LIBRARIES ${boost_library} PkgConfig::seccomp APART spawn.cpp)
judge_embed(exec supervisor_files "${CMAKE_CURRENT_BINARY_DIR}/supervisor")
add_dependencies(${exec_objects} supervisor)

if(JUDGE_TESTS)
  enable_language(C)
  add_executable(misbehave "${PROJECT_SOURCE_DIR}/testdata/programs/misbehave.c")
  set_target_properties(misbehave PROPERTIES COMPILE_OPTIONS "-O1;-w" LINK_OPTIONS "-static;-pthread"
                        EXPORT_COMPILE_COMMANDS OFF)
  add_dependencies(exec_test misbehave)
endif()
