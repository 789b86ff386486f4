// People whose year of birth or death differs between the text and Wikidata.
// A difference of one year may come from the Julian calendar, so Wikidata's calendar is shown.
// Parameters: {}
MATCH (person:Person)-[:SAME_AS]->(item:WikidataItem)
WHERE person.birthYear <> item.birthYear OR person.deathYear <> item.deathYear
RETURN person.name AS person, person.born AS born, item.born AS wikidataBorn, item.bornCalendar AS bornCalendar,
       person.died AS died, item.died AS wikidataDied, item.diedCalendar AS diedCalendar
ORDER BY person
