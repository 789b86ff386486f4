// $columns names the properties that the request selects. As a parameter, it lets one plan serve every selection.
[
  [name IN $columns.fact | fact[name]],
  CASE WHEN $columns.people
    THEN [(person)-[:DID|TOOK_PART]->(fact) | [name IN $columns.person | person[name]]] END,
  CASE WHEN $columns.place IS NOT NULL THEN head([(fact)-[:AT]->(place) | [name IN $columns.place | place[name]]]) END,
  CASE WHEN $columns.time IS NOT NULL THEN head([(fact)-[:DURING]->(time) |
    [name IN $columns.time | CASE WHEN name IN ['earliest', 'latest'] THEN toString(time[name]) ELSE time[name] END]]) END,
  CASE WHEN $columns.next
    THEN head([(fact)-[step:TRANSITION]->(next) | step {.order, .gapYears, .km, activityId: next.id}]) END,
  CASE WHEN $columns.told IS NOT NULL THEN [(fact)-[told:STATED_IN]->(document) |
    [[name IN $columns.told | told[name]], CASE WHEN $columns.document THEN <document> END]] END
]
