MATCH (run:Lifepaths {id: 'wikidata'})
DELETE run
