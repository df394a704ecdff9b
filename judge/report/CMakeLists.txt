judge_module(report USES batch explain verify workspace)
file(GLOB page_parts CONFIGURE_DEPENDS page/*)
judge_embed(report page_files ${page_parts})
