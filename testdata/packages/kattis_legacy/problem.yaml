name: Two parts
type: scoring
validation: custom
validator_flags: least 1
