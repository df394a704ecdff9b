judge_module(dialect NESTED)
file(GLOB data CONFIGURE_DEPENDS */languages.json */probes/*.* */support/*.* */runtime/*.*)
judge_embed(dialect built_in_files ${data})
