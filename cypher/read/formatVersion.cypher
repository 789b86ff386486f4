MATCH (format:Lifepaths {id: 'format'})
RETURN format.version AS version
