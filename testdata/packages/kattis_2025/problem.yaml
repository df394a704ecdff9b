problem_format_version: 2025-09
name: {en: A third}
limits: {time_limit: 1}
constants: {most: 100}
