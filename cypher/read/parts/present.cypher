WITH probe, scope, range
<seek>
  // As one CASE, the planner does not weigh each condition as a way in.
  AND CASE WHEN <lasts> AND <kindFilter>
    AND ($search.areaIds IS NULL OR fact.areaId IN $search.areaIds)
    AND ($search.centre IS NULL OR
      (point.distance(fact.point, $search.centre) <= $search.metres AND NOT fact.pointPrecision IN ['country', 'region']))
    AND ($search.exceptIds IS NULL OR NOT fact.id IN $search.exceptIds)
    AND (probe.after IS NULL OR [fact.<key> % $stride, fact.id] >= probe.after[..2])
    AND <narrowed>
  THEN true END
<cut>
RETURN fact, fact.<key> % $stride AS key
