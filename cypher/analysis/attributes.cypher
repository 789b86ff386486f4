MATCH (record:PersonRecord) WHERE record.attribute IS NOT NULL
RETURN DISTINCT record.attribute AS attribute ORDER BY attribute
