// The records of imported tables that could be these people's, and everyone else whose they could be.
UNWIND $ids AS id
MATCH (person:Person {id: id})
WITH id, COLLECT {
  MATCH (record:PersonRecord {wikidataId: person.wikidataId}) RETURN record
  UNION
  MATCH (record:PersonRecord) WHERE record.wikipediaTitle IN [person.wikipediaTitle, person.name] RETURN record
  UNION
  MATCH (record:PersonRecord {searchName: person.searchName}) RETURN record
} AS found, person.searchName AS searchName
// As an expression, the attribute is never the way in.
WITH id, searchName, [record IN found WHERE record.attribute + '' = $attribute] AS records
WHERE records <> []
RETURN id,
  [record IN records | record {.searchName, .wikipediaTitle, .wikidataId, .startYear, .endYear, group: record.value}] AS records,
  [person IN COLLECT {
    MATCH (person:Person {searchName: searchName}) RETURN person
    UNION
    UNWIND records AS record MATCH (person:Person {wikidataId: record.wikidataId}) RETURN person
    UNION
    UNWIND records AS record MATCH (person:Person {wikipediaTitle: record.wikipediaTitle}) RETURN person
  } | person {.id, .searchName, .wikipediaTitle, .wikidataId}] AS people
