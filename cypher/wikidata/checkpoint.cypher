MATCH (run:Lifepaths {id: 'wikidata', dump: $dump})
RETURN run.position AS position
