# Each shared library delays the start of every command, so the two parsers are linked statically
# where the system allows it, and zip.cpp loads libarchive when it first needs it.
find_package(LibArchive REQUIRED)
find_library(YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)
judge_module(formats LIBRARIES ${YAML_CPP_LIBRARY} ${PUGIXML_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(judge_libraries INTERFACE ${LibArchive_INCLUDE_DIRS})
