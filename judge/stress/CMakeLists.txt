judge_module(stress HOT USES grade)
file(GLOB runtime CONFIGURE_DEPENDS runtime/*.*)
judge_embed(stress runtime_files ${runtime})
