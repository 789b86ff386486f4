// A live join: the awards that Wikidata gives a person, and where the life path has them in that year.
// It needs APOC (lifepaths db enable apoc), and sends the person's Wikidata id to $endpoint.
// Parameters: {"name": "Marie Curie", "endpoint": "https://query.wikidata.org/sparql", "contact": "you@example.org"}
MATCH (person:Person {name: $name})
WHERE person.wikidataId =~ 'Q[0-9]+'
WITH person, 'SELECT ?awardLabel (YEAR(?date) AS ?year) WHERE { wd:' + person.wikidataId + ' p:P166 ?statement .
  ?statement ps:P166 ?award . OPTIONAL { ?statement pq:P585 ?date }
  SERVICE wikibase:label { bd:serviceParam wikibase:language "en,mul" } }' AS sparql
CALL apoc.load.jsonParams(
  $endpoint + '?query=' + apoc.text.urlencode(sparql),
  {Accept: 'application/sparql-results+json', `User-Agent`: 'lifepaths recipe (' + $contact + ')'},
  null
) YIELD value
UNWIND value.results.bindings AS row
WITH person, row.awardLabel.value AS award, toInteger(row.year.value) AS year
RETURN award, year, COLLECT {
  MATCH (person)-[:DID]->(activity)-[:AT]->(place)
  WHERE activity.startYear <= year <= activity.endYear
  RETURN DISTINCT place.name ORDER BY place.name
} AS places
ORDER BY year, award
