MATCH (record:PersonRecord {attribute: $attribute})
RETURN record.searchName AS searchName, record.wikipediaTitle AS wikipediaTitle, record.wikidataId AS wikidataId,
  toString(record.value) AS group, record.startYear AS startYear, record.endYear AS endYear
