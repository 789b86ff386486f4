MERGE (run:Lifepaths {id: 'wikidata'})
SET run.name = 'An unfinished Wikidata dump', run.dump = $dump, run.position = $position
