UNWIND $ids AS id
MATCH (document:Document {id: id})
CALL {
  WITH document
  MATCH (document)-[told:MENTIONS]->(place)
  WITH told, place ORDER BY told.starts[0]
  RETURN collect(told {
    .status,
    place: <place>,
    mentions: [at IN range(0, size(told.texts) - 1) |
      {text: told.texts[at], start: told.starts[at], end: told.ends[at], status: told.statuses[at]}]
  }) AS value
}
RETURN id, value
