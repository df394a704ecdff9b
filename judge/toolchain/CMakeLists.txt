judge_module(toolchain)
