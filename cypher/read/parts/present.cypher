WITH probe, scope, range
<seek>
  AND <lasts> AND <kindFilter>
  AND ($areaIds IS NULL OR fact.areaId IN $areaIds)
  AND ($centre IS NULL OR (point.distance(fact.point, $centre) <= $metres AND NOT fact.pointPrecision IN ['country', 'region']))
  AND ($exceptIds IS NULL OR NOT fact.id IN $exceptIds)
  AND (probe.siteId IS NULL OR probe.siteId IN [(fact)-[:AT]->(site) | site.id])
  AND (probe.after IS NULL OR [fact.<key> % $stride, fact.id] >= probe.after[..2])
<cut>
RETURN fact, fact.<key> % $stride AS key
