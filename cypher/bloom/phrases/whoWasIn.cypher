// who was in $place in $year
MATCH (area:Place) WHERE area.name = $place OR area.searchName = toLower($place)
MATCH place = (area)-[:CONTAINS*0..]->()<-[:AT]-(fact)
WHERE fact.startYear <= $year <= fact.endYear AND coalesce(fact.role, '') <> 'burial'
UNWIND [who = (fact)<-[:DID|TOOK_PART]-() | who] + [who = (fact)<-[:TELLS]-()-[:ABOUT]->() | who] AS person
RETURN place, person LIMIT 1000
