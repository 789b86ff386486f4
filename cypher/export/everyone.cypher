MATCH (person:Person) WHERE person.id IS NOT NULL
WITH person ORDER BY person.id
