MERGE (format:Lifepaths {id: 'format'})
SET format.name = 'lifepaths graph format',
    format.version = CASE WHEN format.version > $version THEN format.version ELSE $version END
