find_package(CLI11 REQUIRED)

judge_module(cli LIBRARIES CLI11::CLI11 APART parse.cpp EXCLUDE main.cpp)

file(GLOB commands CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_command.cpp)
list(TRANSFORM commands REPLACE "(.*)\\.cpp" "make_\\1()")
list(TRANSFORM commands REPLACE ".+" "std::unique_ptr<Command> \\0" OUTPUT_VARIABLE declarations)
list(TRANSFORM commands REPLACE ".+" "commands.push_back(\\0)" OUTPUT_VARIABLE statements)
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(${cli_objects} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp")

file(GLOB completions CONFIGURE_DEPENDS completions/*)
judge_embed(cli completion_files ${completions})

add_executable(judge main.cpp)
judge_configure(judge)
target_link_libraries(judge PRIVATE judge_core)
add_dependencies(judge http_server)
if(TARGET cli_test)
  add_dependencies(cli_test judge)
endif()
