MATCH (node) WHERE NOT node:Lifepaths
RETURN 1 LIMIT 1
