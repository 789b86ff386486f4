// $wants names the fields that the request selects. Nothing else is fetched.
fact {
  .id, .confidence, .type, .category, .role, .stance,
  name: CASE WHEN $wants.name THEN fact.name END,
  people: CASE WHEN $wants.people THEN [(person:Person)-[:DID|TOOK_PART]->(fact) | <person>] END,
  place: CASE WHEN $wants.place THEN head([(fact)-[:AT]->(place) | <place>]) END,
  time: CASE WHEN $wants.time THEN head([(fact)-[:DURING]->(time) | <time>]) END,
  next: CASE WHEN $wants.next
    THEN head([(fact)-[step:TRANSITION]->(next) | step {.order, .gapYears, .km, activityId: next.id}]) END,
  evidence: CASE WHEN $wants.evidence THEN [(fact)-[told:STATED_IN]->(document:Document) | told {
    .confidence, .modelVersion, .placeResolvedBy, .correctionId,
    document: CASE WHEN $wants.document THEN <document> ELSE document {.id} END,
    sentence: {text: told.sentence, start: told.sentenceStart, end: told.sentenceEnd},
    people: [span IN [
      {text: told.personText, start: told.personStart, end: told.personEnd},
      {text: told.otherText, start: told.otherStart, end: told.otherEnd}
    ] WHERE span.text IS NOT NULL],
    time: CASE WHEN told.timeText IS NOT NULL THEN {text: told.timeText, start: told.timeStart, end: told.timeEnd} END,
    place: {text: told.placeText, start: told.placeStart, end: told.placeEnd}
  }] END
}
