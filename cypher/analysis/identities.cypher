MATCH (person:Person)
RETURN person.id AS id, person.searchName AS searchName, person.wikipediaTitle AS wikipediaTitle,
  person.wikidataId AS wikidataId
