UNWIND $search.probes AS probe
UNWIND probe.scopes AS scope
UNWIND probe.ranges AS range
CALL {
  <branches>
}
RETURN sum(CASE WHEN fact:Interaction AND $search.onlyPersonId IS NULL THEN 2 ELSE 1 END) AS total
