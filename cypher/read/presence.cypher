// A probe is a place and a period. Probes are searched in turn until the page is full.
UNWIND $search.probes AS probe
CALL {
  WITH probe
  UNWIND probe.scopes AS scope
  UNWIND probe.ranges AS range
  CALL {
    <branches>
  }
  WITH probe, fact, key ORDER BY key, fact.id LIMIT $limit + 1
  MATCH (who:Person)-[:DID|TOOK_PART]->(fact)
  WHERE ($search.onlyPersonId IS NULL OR who.id = $search.onlyPersonId) AND (probe.after IS NULL OR [key, fact.id, who.id] > probe.after)
  RETURN fact, key, who ORDER BY key, fact.id, who.id
}
WITH probe, fact, key, who LIMIT $limit
RETURN probe.index AS probe, key, [person IN [who] | <person>][0] AS person,
  fact.firstDay AS from, fact.lastDay AS to, fact.stayEnd AS stayEnd,
  <fact>
AS fact
