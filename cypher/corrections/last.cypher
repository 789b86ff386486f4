MATCH (correction:Correction) WHERE correction.sequence > 0
RETURN correction.sequence AS sequence ORDER BY sequence DESC LIMIT 1
