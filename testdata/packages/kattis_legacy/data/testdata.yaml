range: 0 100
on_reject: continue
grader_flags: ignore_sample
