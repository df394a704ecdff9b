problem_format_version: 2025-09
name: There and back
type: [interactive, multi-pass]
limits: {time_limit: 2}
