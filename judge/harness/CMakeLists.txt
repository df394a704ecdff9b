judge_module(harness USES base)
file(GLOB runtime CONFIGURE_DEPENDS runtime/*.*)
judge_embed(harness runtime_files ${runtime})
