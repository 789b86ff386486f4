MATCH (person:Person) WHERE person.id IN $ids AND NOT (person)--()
DELETE person
