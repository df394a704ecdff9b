# Static, so that commands which never read a file name's letters do not pay for loading it.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
judge_module(batch USES grade formats LIBRARIES ${UTF8PROC_LIBRARY})
