judge_module(workspace LIBRARIES ${CMAKE_DL_LIBS})

# cpp-httplib loads OpenSSL, zlib and Brotli, which would delay the start of every command. As a
# plug-in, only `judge listen` pays for them.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
add_library(http_server MODULE http/server.cpp)
judge_configure(http_server)
target_link_libraries(http_server PRIVATE PkgConfig::httplib Threads::Threads)
set_target_properties(http_server PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/judge")
