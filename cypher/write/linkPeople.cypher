UNWIND $rows AS id
MATCH (person:Person {id: id})
FOREACH (link IN [(person)-[old:SAME_AS]->(former) WHERE former.id <> coalesce(person.wikidataId, '') | old] | DELETE link)
WITH person WHERE NOT (person)-[:SAME_AS]->()
MATCH (item:WikidataItem {id: person.wikidataId})
CREATE (person)-[:SAME_AS]->(item)
