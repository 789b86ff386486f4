MATCH (table:Table)
RETURN table.name AS name,
       COUNT { MATCH (document:Document) WHERE document.id STARTS WITH table.id + ':' } AS documents,
       COUNT { MATCH (record:PersonRecord) WHERE record.id STARTS WITH table.id + ':' } AS personRecords
ORDER BY name
