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
  MATCH (who)-[:DID|TOOK_PART]->(fact)
  WHERE ($search.onlyPersonId IS NULL OR who.id = $search.onlyPersonId) AND (probe.after IS NULL OR [key, fact.id, who.id] > probe.after)
  RETURN fact, key, who ORDER BY key, fact.id, who.id
}
WITH probe, fact, key, who LIMIT $limit
RETURN collect([
  probe.index, key, fact.firstDay, fact.lastDay, fact.stayEnd, [name IN $columns.person | who[name]],
  <fact>
]) AS rows
