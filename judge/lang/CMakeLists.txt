judge_module(lang USES exec harness)
file(GLOB data CONFIGURE_DEPENDS languages.json probes/* support/*)
judge_embed(lang data_files ${data})
