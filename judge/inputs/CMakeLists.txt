# Static, so that commands which never meet a letter beyond ASCII do not pay for loading it.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
judge_module(inputs LIBRARIES ${UTF8PROC_LIBRARY})
