// who was in $place in $year
MATCH (area:Place) WHERE area.name = $place OR area.searchName = toLower($place)
MATCH presence = (area)-[:CONTAINS*0..]->()<-[:AT]-(fact)<-[:DID|TOOK_PART]-(:Person)
WHERE fact.startYear <= $year <= fact.endYear AND coalesce(fact.role, '') <> 'burial'
RETURN presence LIMIT 1000
