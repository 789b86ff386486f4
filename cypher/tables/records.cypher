MATCH (record:PersonRecord) WHERE record.id STARTS WITH $prefix
RETURN record.id AS id
