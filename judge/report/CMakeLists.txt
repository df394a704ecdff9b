judge_module(report)
file(GLOB page_parts CONFIGURE_DEPENDS page/*)
judge_embed(report page_files ${page_parts})
