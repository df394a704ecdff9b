# Each shared library delays the start of every command, so these are linked statically where the
# system allows it.
find_library(CMARK_LIBRARY NAMES libcmark-gfm.a cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY NAMES libcmark-gfm-extensions.a cmark-gfm-extensions REQUIRED)
judge_module(exporter LIBRARIES ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
if(TARGET exporter_test)
  add_dependencies(exporter_test judge)
endif()

# The judge's own code for reading inputs and comparing outputs, which goes into packages.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../base/*.h ../spec/*.h ../check/*.h)
file(GLOB sources CONFIGURE_DEPENDS runtime/* ../spec/syntax/*.cpp ../spec/analysis/*.cpp
     ../spec/walk/*.cpp)
judge_embed(exporter shipped_files ${headers} ${sources} ../../LICENSE ../problem/checker.h
            ../problem/program_file.h ../base/bytes.cpp ../base/display.cpp ../base/error.cpp
            ../base/excerpt.cpp ../base/text.cpp ../base/units.cpp ../spec/call.cpp ../spec/spec.cpp
            ../spec/validate.cpp ../spec/walk/text/read_tokens.cpp ../spec/walk/text/reader.cpp
            ../spec/walk/text/writer.cpp ../check/compare.cpp ../check/compare_prompts.cpp
            ../check/compare_unordered.cpp ../check/line_matching.cpp)
